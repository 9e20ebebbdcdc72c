/** Reconciles the unfinished matches of a restored backup with the database that it replaces. */
import { mapSides, SIDES } from '@evr/game';
import type { Heartbeat } from '../platform/cluster/heartbeat.ts';
import type { Database, Storage } from '../platform/storage/storage.ts';
import { runInTransaction } from '../platform/storage/transaction.ts';
import { getSeatHolder, lookUpSeats } from '../platform/users/seats.ts';
import type { MatchLifecycleHooks } from './lifecycle-hooks.ts';
import type { MatchService } from './match-service.ts';
import { RESTORED_OUTCOME } from './outcomes.ts';
import type { MatchRecord } from './record.ts';
import {
  listAllUnfinishedIds,
  markRestored,
  overwriteMatch,
  readStoredMatch,
  type StoredMatch,
} from './repository/restoration.ts';
import { loadRecord } from './repository/store.ts';

export interface ReplacedDatabase {
  db: Database;
  /** Whether it continues the backup's history. */
  isSuccessor: boolean;
}

interface Dependencies {
  storage: Storage;
  heartbeat: Heartbeat;
  matches: MatchService;
  lifecycleHooks: MatchLifecycleHooks;
}

/** Stores the match's real ending and settles it again. Returns false if one of its players is not in the backup. */
async function copyEnding(
  { storage: { db }, heartbeat, lifecycleHooks }: Dependencies,
  restored: MatchRecord,
  { record: later, entryRows }: StoredMatch,
): Promise<boolean> {
  const holders = mapSides((side) => getSeatHolder(restored.seats[side] ?? later.seats[side]));
  const getSeat = await lookUpSeats(db, Object.values(holders));
  const seats = mapSides((side) => getSeat(holders[side]));
  if (SIDES.some((side) => holders[side] !== null && !seats[side])) return false;
  const snapshot = {
    ...later.snapshot,
    // A successor is not in the backup, and the ratings are computed again from the backup's.
    rematch: { offeredBy: null, next: null },
    ratings: undefined,
    unrated: undefined,
    endedAt: heartbeat.now(),
  };
  await runInTransaction(db, async (transaction) => {
    const settled = await lifecycleHooks.handleEnded(transaction, { ...later, seats, snapshot });
    await overwriteMatch(transaction, { record: settled, entryRows });
  });
  return true;
}

/**
 * Ends each match that has finished in `replaced`, because its seed is public. A match that may have been played
 * further, so that its players may know its cards, is marked as restored. Any other match is left as it is.
 */
export async function reapplyMatchEndings(
  context: Dependencies,
  replaced: ReplacedDatabase | null,
): Promise<{ endedCount: number; restoredCount: number }> {
  const { db } = context.storage;
  const finished: [restored: MatchRecord, later: StoredMatch][] = [];
  let restoredCount = 0;
  for (const id of await listAllUnfinishedIds(db)) {
    // A match that is corrupt in either database is treated as unknown.
    const restored = await loadRecord(db, id).catch(() => null);
    const later = replaced && (await readStoredMatch(replaced.db, id).catch(() => null));
    if (restored && later?.record.status === 'finished') finished.push([restored, later]);
    else if (
      !replaced?.isSuccessor ||
      !later ||
      later.record.restored ||
      later.record.version !== restored?.version
    ) {
      await markRestored(db, id);
      restoredCount++;
    }
  }
  // Ratings depend on the order of the results.
  finished.sort(([, a], [, b]) => (a.record.finishedAt ?? 0) - (b.record.finishedAt ?? 0));
  for (const [restored, later] of finished) {
    if (await copyEnding(context, restored, later)) continue;
    await markRestored(db, restored.id);
    await context.matches.endMatch(restored.id, () => RESTORED_OUTCOME);
  }
  return { endedCount: finished.length, restoredCount };
}
