import { SIDES, type Side } from '@evr/game';
import type { Heartbeat } from '../platform/cluster/heartbeat.ts';
import type { JobKind } from '../platform/jobs/job.ts';
import type { Jobs } from '../platform/jobs/jobs.ts';
import type { Departure, PresenceTracker } from '../platform/presence/tracker.ts';
import type { Database, JobIfAbsent, NewJob, Storage } from '../platform/storage/storage.ts';
import type { MatchEventOutbox } from './events.ts';
import type { MatchPresence } from './match-presence.ts';
import { hasPendingMove, type MatchRecord } from './record.ts';
import { filterUnfinished, listMostUrgent } from './repository/index.ts';

/** Grace period that covers a page reload. */
const RETURN_GRACE_MS = 2_000;

export const CHECK_SEAT: JobKind<{ match: string; side: Side }> = { name: 'match.checkSeat' };

const createCheckJob = (jobs: Jobs, match: string, side: Side, delayMs: number): NewJob =>
  jobs.createRow(CHECK_SEAT, { match, side }, { key: `${match}:${side}`, runAt: jobs.now() + delayMs });

/** Enqueues a check that emits `turnBegan` if the side has a pending move and is absent. */
export const enqueueSeatCheck = (jobs: Jobs, db: Database, matchId: string, side: Side): Promise<void> =>
  jobs.addAll(db, [createCheckJob(jobs, matchId, side, 0)]);

const MAX_SEATS_RECHECKED = 20;

/** Enqueues checks for the user's seats with the earliest deadlines, for a subscriber that missed their `turnBegan`. */
export async function recheckSeats(jobs: Jobs, db: Database, userId: string): Promise<void> {
  const rows = await listMostUrgent(db, userId, MAX_SEATS_RECHECKED);
  const checks = rows.map(({ id, empire_id }) =>
    createCheckJob(jobs, id, empire_id === userId ? 'empire' : 'rebels', RETURN_GRACE_MS),
  );
  await jobs.addAll(db, checks);
}

interface Dependencies {
  storage: Storage;
  jobs: Jobs;
  heartbeat: Heartbeat;
  presence: PresenceTracker;
  matchPresence: MatchPresence;
  outbox: MatchEventOutbox;
}

/**
 * Detects absent players with a pending move. A seat is checked when its player disconnects and when a turn begins
 * while they are absent, so a move between two present players adds no write.
 */
export class AbsentPlayerMonitor {
  private readonly context: Dependencies;

  constructor(context: Dependencies) {
    this.context = context;
  }

  /** Returns check jobs for absent players whose decision was requested at this version. */
  createChecksAfterMove(record: MatchRecord, mover: Side | null): JobIfAbsent[] {
    const { presence, outbox, heartbeat } = this.context;
    const absent = SIDES.filter(
      (side) =>
        side !== mover &&
        record.snapshot.askedAt[side] === record.version &&
        hasPendingMove(record, side) &&
        !presence.isPresentAndStored(record.id, side),
    );
    if (absent.length === 0 || outbox.getSubscribers('turnBegan', record).length === 0) return [];
    return absent.map((side) => ({
      ...this.createCheck(record.id, side, 0),
      role: side,
      at: heartbeat.now(),
    }));
  }

  /** Returns check jobs for both seats, delayed by `RELOAD_GRACE_MS` so that the players can connect. */
  createChecksAtStart(record: MatchRecord): NewJob[] {
    if (this.context.outbox.getSubscribers('turnBegan', record).length === 0) return [];
    return SIDES.filter((side) => hasPendingMove(record, side)).map((side) =>
      this.createCheck(record.id, side, RETURN_GRACE_MS),
    );
  }

  async handleDepartures(transaction: Database, departures: readonly Departure[]): Promise<void> {
    const { jobs, heartbeat } = this.context;
    const unfinished = await filterUnfinished(
      transaction,
      departures.map(({ matchId }) => matchId),
    );
    const checks = departures
      .filter(({ matchId }) => unfinished.has(matchId))
      .map(({ matchId, side, until }) =>
        this.createCheck(matchId, side, until + RETURN_GRACE_MS - heartbeat.now()),
      );
    await jobs.addAll(transaction, checks);
  }

  async checkSeat(record: MatchRecord, side: Side): Promise<void> {
    const { storage, jobs, heartbeat, matchPresence, outbox } = this.context;
    if (!hasPendingMove(record, side)) return;
    const { until } = (await matchPresence.getIntervals(record))[side];
    // The player is connected. Their disconnect will enqueue another check.
    if (until === Infinity) return;
    const delayMs = until + RETURN_GRACE_MS - heartbeat.now();
    if (delayMs > 0) await jobs.addAll(storage.db, [this.createCheck(record.id, side, delayMs)]);
    else await outbox.emit(storage.db, 'turnBegan', record, { side, version: record.snapshot.askedAt[side] });
  }

  private createCheck(match: string, side: Side, delayMs: number): NewJob {
    return createCheckJob(this.context.jobs, match, side, delayMs);
  }
}
