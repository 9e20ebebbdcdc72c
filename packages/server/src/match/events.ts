/** Transactional outbox for match events: one job per subscriber, written in the transaction that causes the event. */
import type { Side } from '@evr/game';
import { defineJobHandler, type Attempt, type JobHandler, type JobOptions } from '../platform/jobs/job.ts';
import type { Jobs } from '../platform/jobs/jobs.ts';
import type { Database } from '../platform/storage/storage.ts';
import type { MatchRecord } from './record.ts';

/** Each event's payload, in addition to the match record. */
export interface MatchEvents {
  /** Emitted when both seats are taken. */
  matchStarted: object;
  /** Also emitted when an open match is cancelled. */
  matchEnded: object;
  /**
   * Emitted when a player has a pending move and is not present. It is emitted again on each departure with the same
   * `version`, the version at which the decision was requested.
   */
  turnBegan: { side: Side; version: number };
}

type EventName = keyof MatchEvents;

export interface MatchSubscription<Name extends EventName = EventName> extends JobOptions {
  event: Name;
  /** The stored `kind` of the subscription's jobs. */
  name: string;
  /** Returns false for matches that need no job. */
  filter?(record: MatchRecord): boolean;
  /** Called at least once, with the current record, which may be newer than the event. */
  handle(record: MatchRecord, details: MatchEvents[Name], attempt: Attempt): Promise<unknown>;
}

export const defineMatchSubscription = <Name extends EventName>(
  event: Name,
  subscription: Omit<MatchSubscription<Name>, 'event'>,
): MatchSubscription => ({ ...subscription, event });

interface Payload {
  match: string;
  details: MatchEvents[EventName];
}

export class MatchEventOutbox {
  private readonly jobs: Jobs;
  private readonly subscriptions: MatchSubscription[] = [];

  constructor(jobs: Jobs) {
    this.jobs = jobs;
  }

  /** Registers the subscription and returns its job handler. */
  subscribe(subscription: MatchSubscription, read: (id: string) => Promise<MatchRecord>): JobHandler {
    this.subscriptions.push(subscription);
    const { name, concurrency, maxAttempts } = subscription;
    return defineJobHandler<Payload>(
      { name },
      async ({ match, details }, attempt) => subscription.handle(await read(match), details, attempt),
      { concurrency, maxAttempts },
    );
  }

  getSubscribers(event: EventName, record: MatchRecord): MatchSubscription[] {
    return this.subscriptions.filter((each) => each.event === event && (each.filter?.(record) ?? true));
  }

  emit<Name extends EventName>(
    db: Database,
    event: Name,
    record: MatchRecord,
    details: MatchEvents[Name],
  ): Promise<void> {
    const key = [record.id, ...Object.values(details)].join(':');
    const rows = this.getSubscribers(event, record).map(({ name }) =>
      this.jobs.createRow<Payload>({ name }, { match: record.id, details }, { key }),
    );
    return this.jobs.addAll(db, rows);
  }
}
