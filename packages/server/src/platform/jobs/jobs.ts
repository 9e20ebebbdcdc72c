import type { Heartbeat } from '../cluster/heartbeat.ts';
import { generateId } from '../ids.ts';
import type { Database, NewJob } from '../storage/storage.ts';
import { runAfterCommit } from '../storage/transaction.ts';
import type { JobKind } from './job.ts';
import type { JobRunner } from './runner.ts';
import { insertJobs } from './queries.ts';
import { splitIntoBatches } from '../storage/batches.ts';

interface Schedule {
  /** Identifies the job within its kind. Adding a job with an existing key replaces it. */
  key?: string;
  /** Wall-clock due time in ms. Defaults to now. */
  runAt?: number;
}

/** Enqueues jobs. Pass the transaction of the causing change, so that both commit atomically. */
export class Jobs {
  private readonly heartbeat: Heartbeat;
  private readonly runner: JobRunner;

  constructor(heartbeat: Heartbeat, runner: JobRunner) {
    this.heartbeat = heartbeat;
    this.runner = runner;
  }

  /** Returns the wall-clock time used for `run_at`, which is the same on every node. */
  now(): number {
    return this.heartbeat.getWallTime();
  }

  add<Payload>(db: Database, kind: JobKind<Payload>, payload: Payload, schedule?: Schedule): Promise<void> {
    return this.addAll(db, [this.createRow(kind, payload, schedule)]);
  }

  async addAll(db: Database, rows: readonly NewJob[]): Promise<void> {
    await insertJobs(db, rows);
    if (rows.some(({ run_at }) => run_at <= this.now())) runAfterCommit(db, () => this.runner.wake());
  }

  /** Like `addAll`, but keeps an existing job with the same key, together with its backoff. */
  async addMissingJobs(db: Database, rows: readonly NewJob[]): Promise<void> {
    for (const batch of splitIntoBatches(rows))
      await db
        .insertInto('jobs')
        .values(batch)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    if (rows.length > 0) runAfterCommit(db, () => this.runner.wake());
  }

  createRow<Payload>(
    { name }: JobKind<Payload>,
    payload: Payload,
    { key = generateId(), runAt = this.now() }: Schedule = {},
  ): NewJob {
    return {
      kind: name,
      key,
      payload: JSON.stringify(payload),
      run_at: Math.ceil(runAt),
      revision: generateId(),
    };
  }

  async countDue(db: Database): Promise<number> {
    const due = db
      .selectFrom('jobs')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('run_at', '<=', this.now());
    return (await due.executeTakeFirstOrThrow()).count;
  }

  async cancel(db: Database, { name }: JobKind<unknown>, key: string): Promise<void> {
    await db.deleteFrom('jobs').where('kind', '=', name).where('key', '=', key).execute();
  }
}
