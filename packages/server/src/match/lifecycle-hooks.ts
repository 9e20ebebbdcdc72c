import { sql } from 'kysely';
import type { Attempt, JobKind } from '../platform/jobs/job.ts';
import type { Jobs } from '../platform/jobs/jobs.ts';
import type { Reporter } from '../platform/ops/reporter.ts';
import type { Database, Storage } from '../platform/storage/storage.ts';
import { runInTransaction } from '../platform/storage/transaction.ts';
import type { MatchEventOutbox } from './events.ts';
import type { MatchRecord } from './record.ts';
import type { AbsentPlayerMonitor } from './absent-player-monitor.ts';
import { ARCHIVE, ARCHIVE_AFTER_MS } from './archive-jobs.ts';

/** Records a result in the transaction that stores it. It may extend the record, for example with rating changes. */
export type SettleHook = (transaction: Database, record: MatchRecord) => Promise<MatchRecord>;

export const SETTLE_LATE: JobKind<string> = { name: 'match.settle' };

interface Dependencies {
  storage: Storage;
  jobs: Jobs;
  outbox: MatchEventOutbox;
  absentPlayerMonitor: AbsentPlayerMonitor;
  reporter: Reporter;
}

/** Writes the side effects of a match's start or end in the same transaction. */
export class MatchLifecycleHooks {
  private readonly context: Dependencies;
  private readonly settleHooks: SettleHook[] = [];

  constructor(context: Dependencies) {
    this.context = context;
  }

  addSettleHook(hook: SettleHook): void {
    this.settleHooks.push(hook);
  }

  async handleStarted(transaction: Database, record: MatchRecord): Promise<void> {
    const { jobs, outbox, absentPlayerMonitor } = this.context;
    await outbox.emit(transaction, 'matchStarted', record, {});
    await jobs.addAll(transaction, absentPlayerMonitor.createChecksAtStart(record));
  }

  /** Returns the record to store. */
  async handleEnded(transaction: Database, record: MatchRecord): Promise<MatchRecord> {
    const { jobs, outbox, reporter } = this.context;
    let settled = record;
    await sql`savepoint settle`.execute(transaction);
    try {
      settled = await this.settle(transaction, record);
    } catch (error) {
      // The match still ends, and a job retries the hooks.
      await sql`rollback to savepoint settle`.execute(transaction);
      await jobs.add(transaction, SETTLE_LATE, record.id, { key: record.id });
      reporter.reportError('settle', error);
    }
    await outbox.emit(transaction, 'matchEnded', settled, {});
    await jobs.add(transaction, ARCHIVE, record.id, { key: record.id, runAt: jobs.now() + ARCHIVE_AFTER_MS });
    return settled;
  }

  retrySettle(record: MatchRecord, attempt: Attempt): Promise<void> {
    return runInTransaction(this.context.storage.db, async (transaction) => {
      if (await attempt.completeInTransaction(transaction)) await this.settle(transaction, record);
    });
  }

  private async settle(transaction: Database, record: MatchRecord): Promise<MatchRecord> {
    for (const hook of this.settleHooks) record = await hook(transaction, record);
    return record;
  }
}
