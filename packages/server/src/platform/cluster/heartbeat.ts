import { sql } from 'kysely';
import type { Reporter } from '../ops/reporter.ts';
import type { Database, Storage } from '../storage/storage.ts';

const HEARTBEAT_INTERVAL_MS = 1_000;
/** A longer gap between heartbeats from any node counts as downtime. */
export const DOWNTIME_GAP_MS = 2_500;

/** Returns the wall-clock time of the database's last heartbeat. */
export const readLastHeartbeatTime = async (db: Database): Promise<number> =>
  (await db.selectFrom('heartbeat').select('beat_at').executeTakeFirstOrThrow()).beat_at;

/** Returns wall-clock time minus site time, which changes only with downtime or a jump of the system clock. */
export async function readSiteTimeOffset(db: Database): Promise<number> {
  const row = await db.selectFrom('heartbeat').select(['beat_at', 'site_time']).executeTakeFirstOrThrow();
  return row.beat_at - row.site_time;
}

/**
 * Maintains site time: a database clock that advances only while some node can write. All deadlines use site time, so
 * downtime postpones them without any update. Each heartbeat also triggers the node's periodic tasks.
 */
export class Heartbeat {
  private readonly storage: Storage;
  private readonly reporter: Reporter;
  /** The site time of the last stored heartbeat. Deadlines expire only against this value. */
  confirmed = 0;
  private confirmedAt = 0;
  private latest = 0;
  /** The database's wall clock minus this node's, in ms. */
  private wallOffset = 0;
  private timer: NodeJS.Timeout | undefined;
  private readonly tasks: { name: string; everyBeats: number; run: () => unknown; busy?: Promise<void> }[] =
    [];
  private beats = 0;
  private stopped = false;

  constructor(storage: Storage, reporter: Reporter) {
    this.storage = storage;
    this.reporter = reporter;
  }

  /** Returns the estimated site time. Monotonic: after downtime it stays constant until site time catches up. */
  now(): number {
    const sinceBeat = Math.min(Math.round(performance.now() - this.confirmedAt), DOWNTIME_GAP_MS);
    const reached = Math.min(this.latest, this.confirmed + DOWNTIME_GAP_MS);
    return (this.latest = Math.max(reached, this.confirmed + sinceBeat));
  }

  /** Returns the database's wall-clock time, which is the same on all nodes. */
  getWallTime(): number {
    return Date.now() + this.wallOffset;
  }

  /** Whether a heartbeat was stored within twice `DOWNTIME_GAP_MS`. */
  get healthy(): boolean {
    return performance.now() - this.confirmedAt < DOWNTIME_GAP_MS * 2;
  }

  /** Runs a task every `everyBeats` successful heartbeats. Runs of one task never overlap. */
  schedulePeriodicTask(everyBeats: number, name: string, run: () => unknown): void {
    this.tasks.push({ name, everyBeats, run });
  }

  async start(): Promise<void> {
    // On a single node, any gap before startup is downtime.
    await this.writeHeartbeat(this.storage.shared ? DOWNTIME_GAP_MS : 0);
    const scheduleNextBeat = (): void => {
      if (!this.stopped)
        this.timer = setTimeout(() => void this.beat().then(scheduleNextBeat), HEARTBEAT_INTERVAL_MS);
    };
    scheduleNextBeat();
  }

  async beat(): Promise<void> {
    try {
      await this.writeHeartbeat(DOWNTIME_GAP_MS);
    } catch (error) {
      return this.reporter.reportError('heartbeat', error);
    }
    this.beats++;
    for (const task of this.tasks) {
      if (this.stopped || task.busy || this.beats % task.everyBeats !== 0) continue;
      task.busy = this.reporter.runAndReport(task.name, task.run).then(() => (task.busy = undefined));
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await Promise.all(this.tasks.map(({ busy }) => busy));
  }

  private async writeHeartbeat(maxGapMs: number): Promise<void> {
    // Nodes' clocks may differ, so with PostgreSQL they all use the database's.
    const wall =
      this.storage.dialect === 'postgres'
        ? sql<number>`(extract(epoch from statement_timestamp()) * 1000)::bigint`
        : sql<number>`${Date.now()}`;
    const gap = sql<number>`(${wall} - beat_at)`;
    const { site_time, beat_at } = await this.storage.db
      .updateTable('heartbeat')
      .set({
        beat_at: wall,
        site_time: sql`site_time + case when ${gap} between 0 and ${maxGapMs} then ${gap} else 0 end`,
      })
      .returning(['site_time', 'beat_at'])
      .executeTakeFirstOrThrow();
    this.confirmed = site_time;
    if (this.storage.shared) this.wallOffset = beat_at - Date.now();
    this.confirmedAt = performance.now();
  }
}
