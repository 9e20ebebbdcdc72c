import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Heartbeat } from '../cluster/heartbeat.ts';
import type { Metrics } from '../ops/metrics.ts';
import type { Reporter } from '../ops/reporter.ts';
import type { Database, Storage } from '../storage/storage.ts';
import { runAfterCommit } from '../storage/transaction.ts';
import { RetryLaterError, type JobHandler } from './job.ts';
import { claimJobs, deleteJob, listDueKinds, releaseJob, renewLeases, type JobRow } from './queries.ts';

/** Leases are renewed every second, so another node claims a dead node's jobs within 4 s. */
const LEASE_MS = 3_000;
const INITIAL_RETRY_DELAY_MS = 2_000;
const MAX_RETRY_DELAY_MS = 60 * 60_000;
const DEFAULT_CONCURRENCY = 4;
const SHUTDOWN_WAIT_MS = 1_000;

interface Dependencies {
  storage: Storage;
  heartbeat: Heartbeat;
  metrics: Metrics;
  reporter: Reporter;
}

/** Runs due jobs. Concurrency is limited per kind, so a slow or failing kind blocks no other. */
export class JobRunner {
  private readonly context: Dependencies;
  private readonly handlers = new Map<string, JobHandler>();
  private readonly running = new Map<JobRow, Promise<void>>();
  private readonly shutdown = new AbortController();
  private polling: Promise<void> | undefined;
  private woken = false;

  constructor(context: Dependencies) {
    this.context = context;
  }

  register(handler: JobHandler): void {
    const { name } = handler.kind;
    if (this.handlers.has(name)) throw new Error(`Jobs of the kind ${name} already have a handler.`);
    this.handlers.set(name, handler);
  }

  /** Schedules a poll for due jobs. Concurrent calls are coalesced. */
  wake(): void {
    this.woken = true;
    this.polling ??= this.pollJobs();
  }

  /** Resolves when no job is running and no poll is pending on this node. */
  async waitForIdle(): Promise<void> {
    while (this.polling || this.running.size > 0) await Promise.all([this.polling, ...this.running.values()]);
  }

  renewLeases(): Promise<void> {
    const { storage, heartbeat } = this.context;
    const until = heartbeat.confirmed + LEASE_MS;
    const expiringJobs = [...this.running.keys()].filter(
      ({ leased_until }) => leased_until < until - LEASE_MS / 6,
    );
    return renewLeases(storage.db, expiringJobs, until);
  }

  /** Waits up to `SHUTDOWN_WAIT_MS`. An unfinished job is claimed again when its lease expires. */
  async close(): Promise<void> {
    this.shutdown.abort();
    await Promise.race([this.waitForIdle(), sleep(SHUTDOWN_WAIT_MS, undefined, { ref: false })]);
  }

  private async pollJobs(): Promise<void> {
    do {
      // SQLite queries are synchronous, so yield to the event loop to keep a long queue from delaying moves.
      await nextTurn();
      this.woken = false;
      if (!this.shutdown.signal.aborted)
        await this.context.reporter.runAndReport('jobs', () => this.claimDueJobs());
    } while (this.woken);
    this.polling = undefined;
  }

  private countFreeSlots({ kind, concurrency = DEFAULT_CONCURRENCY }: JobHandler): number {
    let freeSlots = concurrency;
    for (const job of this.running.keys()) if (job.kind === kind.name) freeSlots--;
    return freeSlots;
  }

  private async claimDueJobs(): Promise<void> {
    const { storage, heartbeat, reporter } = this.context;
    const times = { wall: heartbeat.getWallTime(), site: heartbeat.confirmed };
    const free = [...this.handlers.values()].filter((handler) => this.countFreeSlots(handler) > 0);
    const due = await listDueKinds(
      storage,
      free.map(({ kind }) => kind.name),
      times,
    );
    for (const handler of free.filter(({ kind }) => due.includes(kind.name))) {
      const claimRequest = {
        kind: handler.kind.name,
        limit: this.countFreeSlots(handler),
        until: heartbeat.now() + LEASE_MS,
      };
      await reporter.runAndReport('jobs', async () => {
        const claimed = await storage.runUnsynced((db) =>
          claimJobs({ db, dialect: storage.dialect }, claimRequest, times),
        );
        for (const job of claimed) this.startJob(handler, job);
      });
    }
  }

  private startJob(handler: JobHandler, job: JobRow): void {
    const done = this.context.reporter
      .runAndReport('jobs', () => this.runJob(handler, job))
      .then(() => {
        this.running.delete(job);
        this.wake();
      });
    this.running.set(job, done);
  }

  private async runJob(handler: JobHandler, job: JobRow): Promise<void> {
    const { storage, heartbeat, metrics, reporter } = this.context;
    let removed = false;
    const completeInTransaction = async (transaction: Database): Promise<boolean> => {
      const found = await deleteJob(transaction, job);
      runAfterCommit(transaction, () => (removed = found));
      return found;
    };
    let outcome = 'done';
    await nextTurn();
    try {
      await handler.run(JSON.parse(job.payload), {
        number: job.attempts,
        signal: this.shutdown.signal,
        completeInTransaction,
      });
    } catch (error) {
      if (!(error instanceof RetryLaterError)) reporter.reportError(`job ${job.kind}`, error);
      if (job.attempts < (handler.maxAttempts ?? Infinity)) {
        const backoff = Math.min(INITIAL_RETRY_DELAY_MS * 2 ** (job.attempts - 1), MAX_RETRY_DELAY_MS);
        const delayMs = Math.max(backoff, error instanceof RetryLaterError ? error.notBeforeMs : 0);
        metrics.jobs.inc({ kind: job.kind, outcome: 'retried' });
        return releaseJob(storage.db, job, Math.ceil(heartbeat.getWallTime() + delayMs));
      }
      outcome = 'dropped';
    }
    metrics.jobs.inc({ kind: job.kind, outcome });
    // If a power failure loses this unsynced delete, the job runs again, which at-least-once delivery allows.
    if (!removed && !(await storage.runUnsynced((db) => deleteJob(db, job))))
      await releaseJob(storage.db, job, job.run_at);
  }
}
