import { setImmediate as nextTurn } from 'node:timers/promises';
import { defineJobHandler, type JobHandler, type JobKind } from '../platform/jobs/job.ts';
import type { Jobs } from '../platform/jobs/jobs.ts';
import type { Storage } from '../platform/storage/storage.ts';
import { archiveEntries } from './repository/archive.ts';
import { listCreatedAfter } from './repository/index.ts';

/** Delay before archiving, so that watchers can fetch the last entries first. */
export const ARCHIVE_AFTER_MS = 3_000;
const OLD_MATCHES_PER_RUN = 50;

export const ARCHIVE: JobKind<string> = { name: 'match.archive' };
/**
 * Enqueued by migration 7. Archives matches finished before it, in batches; the payload is the last processed `seq`.
 */
const ARCHIVE_OLD: JobKind<number> = { name: 'match.archiveOld' };

export function createArchiveJobHandlers({ storage, jobs }: { storage: Storage; jobs: Jobs }): JobHandler[] {
  const { db } = storage;

  async function archiveOldMatches(afterSeq: number): Promise<void> {
    const rows = await listCreatedAfter(db, afterSeq, OLD_MATCHES_PER_RUN);
    for (const { id } of rows.filter(({ status }) => status === 'finished')) {
      // A match that fails gets its own job, so that the batch continues.
      await archiveEntries(storage, id).catch(() => jobs.add(db, ARCHIVE, id, { key: id }));
      await nextTurn();
    }
    const last = rows.at(-1);
    if (last) await jobs.add(db, ARCHIVE_OLD, last.seq, { key: 'all' });
  }

  return [
    defineJobHandler(ARCHIVE, (id) => archiveEntries(storage, id), { maxAttempts: 20 }),
    defineJobHandler(ARCHIVE_OLD, archiveOldMatches),
  ];
}
