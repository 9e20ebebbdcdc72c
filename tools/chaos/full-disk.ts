import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Deployment } from './deployment.ts';

const DISK_FULL_PATTERN = /No space left on device|database or disk is full/;
const DISK_FULL_TIMEOUT_MS = 60_000;
const REFILL_MS = 100;

const isFulfilled = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

/** Keeps the disk full until the database logs a failed write, and then for another `ms`. */
export async function fillDisk(
  { disk, nodes, services, withDatabase }: Deployment,
  ms: number,
): Promise<void> {
  const writers = (services ? [services.postgres] : nodes).map(({ daemon }) => daemon);
  const deadline = performance.now() + DISK_FULL_TIMEOUT_MS;
  for (const writer of writers) writer.output = '';
  disk.shrink();
  try {
    while (!writers.some(({ output }) => DISK_FULL_PATTERN.test(output))) {
      if (performance.now() > deadline) throw new Error('No write was refused.');
      // Truncates the WAL; SQLite would otherwise reuse its allocated space for a long time.
      if (!services)
        await isFulfilled(withDatabase((db) => sql`pragma wal_checkpoint(truncate)`.execute(db)));
      disk.fill();
      await sleep(5 * REFILL_MS);
    }
    for (const endAt = performance.now() + ms; performance.now() < endAt; await sleep(REFILL_MS)) disk.fill();
  } finally {
    disk.free();
  }
  // PostgreSQL exits when it cannot write its WAL, so it is restarted as a supervisor would. Game nodes must recover
  // without a restart.
  while (services && !(await isFulfilled(withDatabase((db) => sql`select 1`.execute(db))))) {
    if (performance.now() > deadline + DISK_FULL_TIMEOUT_MS) throw new Error('PostgreSQL did not come back.');
    await services.postgres.daemon.start();
    await sleep(REFILL_MS);
  }
}
