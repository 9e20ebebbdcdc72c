/** Decides which notifications to send, and deduplicates them. */
import { SIDES } from '@evr/game';
import { isCorrespondence, type PushKind } from '@evr/protocol';
import { getClockExpiry } from '../../match/clock.ts';
import type { MatchEvents } from '../../match/events.ts';
import type { Services } from '../feature.ts';
import type { MatchRecord } from '../../match/record.ts';
import type { JobKind } from '../../platform/jobs/job.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import type { PageVisibilityTracker } from './page-visibility-tracker.ts';
import {
  isTurnPending,
  buildNotification,
  getWarningThresholdMs,
  type Notification,
} from './notification.ts';
import { enqueueTrigger, hasEndedMatch, type NotificationTrigger, type TurnTrigger } from './triggers.ts';
import { listMutedKinds, listReceivers, type ReceiverId } from './receivers.ts';

export type Dependencies = Services<
  'storage' | 'heartbeat' | 'jobs' | 'matches' | 'presence' | 'matchPresence'
>;

const RECHECK_DELAY_MS = 3_000;
const RETENTION_MS = 30 * 24 * 60 * 60_000;

export interface DeliveryPayload extends ReceiverId {
  occasion: NotificationTrigger;
  kind: PushKind;
}

/** Delivers one notification to one receiver, so that each delivery is retried independently. */
export const SEND_JOB: JobKind<DeliveryPayload> = { name: 'notifications.send' };
/** Runs when a correspondence clock reaches its warning threshold. Keyed by match and side. */
export const TIME_WARNING_JOB: JobKind<TurnTrigger> = { name: 'notifications.warn' };

/** Returns false if a notification with this `subject` and an equal or higher `mark` has been sent. */
async function markAsSent(transaction: Database, { userId, subject, mark }: Notification): Promise<boolean> {
  const at = Date.now();
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto('sent_notifications')
    .values({ user_id: userId, subject, mark, at })
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'subject'])
        .doUpdateSet({ mark, at })
        .where('sent_notifications.mark', '<', mark),
    )
    .executeTakeFirst();
  return Boolean(numInsertedOrUpdatedRows);
}

export class Notifier {
  private readonly services: Dependencies;
  private readonly visibility: PageVisibilityTracker;

  constructor(services: Dependencies, visibility: PageVisibilityTracker) {
    this.services = services;
    this.visibility = visibility;
  }

  /** Also covers the start of a match, which is the first turn with a different text. */
  async handleTurnBegan(record: MatchRecord, { side, version }: MatchEvents['turnBegan']): Promise<void> {
    const turn = { match: record.id, side, version };
    await this.evaluateTrigger({ type: 'turn', ...turn });
    if (isCorrespondence(record.settings.clock)) await this.scheduleTimeWarning({ type: 'timeLow', ...turn });
  }

  async handleMatchEnded(record: MatchRecord): Promise<void> {
    const { jobs, storage } = this.services;
    const { id, settings } = record;
    for (const side of SIDES) {
      if (isCorrespondence(settings.clock)) await jobs.cancel(storage.db, TIME_WARNING_JOB, `${id}:${side}`);
      if (!hasEndedMatch(record, side)) await this.evaluateTrigger({ type: 'result', match: id, side });
    }
  }

  /** Clocks pause during downtime, so the remaining time is recomputed each time the job runs. */
  async scheduleTimeWarning(trigger: TurnTrigger): Promise<void> {
    const { matches, heartbeat, jobs, storage } = this.services;
    const { match, side } = trigger;
    const record = await matches.read(match);
    if (!isTurnPending(record, trigger)) return;
    const delayMs =
      getClockExpiry(record.snapshot.clock, side) -
      getWarningThresholdMs(record.settings.clock) -
      heartbeat.now();
    if (delayMs > 0)
      await jobs.add(storage.db, TIME_WARNING_JOB, trigger, {
        key: `${match}:${side}`,
        runAt: jobs.now() + delayMs,
      });
    else await this.evaluateTrigger(trigger);
  }

  async evaluateTrigger(trigger: NotificationTrigger): Promise<void> {
    const { storage, jobs } = this.services;
    const notification = await buildNotification(this.services, trigger);
    const receivers = notification ? await listReceivers(storage.db, notification.userId) : [];
    if (!notification || receivers.length === 0) return;
    const muted: PushKind[] = await listMutedKinds(storage.db, notification.userId);
    const kind = notification.kinds.find((each) => !muted.includes(each));
    if (!kind) return;
    const timing = await this.getDeliveryTiming(trigger, notification.userId);
    if (timing === 'later') await enqueueTrigger(jobs, storage.db, trigger, RECHECK_DELAY_MS);
    if (timing !== 'now') return;
    await runInTransaction(storage.db, async (transaction) => {
      const deliveryJobs = receivers.map((receiver) =>
        jobs.createRow(SEND_JOB, { ...receiver, occasion: trigger, kind }),
      );
      if (await markAsSent(transaction, notification)) await jobs.addAll(transaction, deliveryJobs);
    });
  }

  async deleteExpiredRecords(): Promise<void> {
    const cutoff = Date.now() - RETENTION_MS;
    for (const table of ['sent_notifications', 'delivery_failures'] as const)
      await this.services.storage.db.deleteFrom(table).where('at', '<', cutoff).execute();
  }

  /** A user with a visible page is not notified. Only a pending turn is rechecked until the page is hidden. */
  private async getDeliveryTiming(
    trigger: NotificationTrigger,
    userId: string,
  ): Promise<'now' | 'later' | 'never'> {
    const { matches, matchPresence, presence, heartbeat, storage } = this.services;
    const isVisible = await this.visibility.hasVisiblePage(userId);
    if (trigger.type === 'challenge' || trigger.type === 'tournament' || trigger.type === 'call')
      return isVisible ? 'never' : 'now';
    if (trigger.hidden) return !isVisible ? 'now' : trigger.type === 'result' ? 'never' : 'later';
    const record = await matches.read(trigger.match);
    const { until } = (await matchPresence.getIntervals(record))[trigger.side];
    const isPresent = until > heartbeat.now();
    // Disconnecting from the match emits `turnBegan` again.
    if (trigger.type !== 'result') return isPresent ? 'never' : isVisible ? 'later' : 'now';
    const { endedAt = 0 } = record.snapshot;
    // An HTTP request extends presence past its own time, so the result is known only if the user was seen after
    // `endedAt`.
    if (isVisible || (until > endedAt && (await presence.wasSeenSince(storage.db, userId, endedAt))))
      return 'never';
    return isPresent ? 'later' : 'now';
  }
}
