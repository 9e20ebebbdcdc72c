/** A backup would revive the accounts, sessions and matches that ended after it. This ends them again. */
import { sql } from 'kysely';
import pino from 'pino';
import { createApp } from '../../app.ts';
import { mergeGuest } from '../../features/devices/index.ts';
import { reapplyMatchEndings } from '../../match/restoration.ts';
import { readLastHeartbeatTime } from '../../platform/cluster/heartbeat.ts';
import type { Config } from '../../platform/config.ts';
import { openStorage } from '../../platform/storage/open.ts';
import type { Database, Storage } from '../../platform/storage/storage.ts';
import { findGuestMerges, type GuestMergeIds } from './guest-merges.ts';
import { findUserEndings, reapplyUserEndings, type UserEndings } from './user-endings.ts';

/**
 * Whether `replaced` contains the history up to `backupTime`, so that a row which it lacks was deleted. It does not
 * if it is older, or if it was itself restored from an earlier backup after that time.
 */
async function isSuccessor(replaced: Database, backupTime: number): Promise<boolean> {
  const gap = await replaced
    .selectFrom('restores')
    .select('restored_at')
    .where('backup_at', '<', backupTime)
    .where('restored_at', '>', backupTime)
    .executeTakeFirst();
  return !gap && (await readLastHeartbeatTime(replaced)) >= backupTime;
}

/** Migrates and updates the SQLite database in `restoredDirectory`. Returns a report for the operator. */
export async function reapplyEndings(
  config: Config,
  restoredDirectory: string,
  replacedDirectory: string | null,
): Promise<string[]> {
  await using cleanup = new AsyncDisposableStack();
  const openDirectory = async (dataDir: string): Promise<Storage> =>
    cleanup.adopt(await openStorage({ dataDir, databaseUrl: undefined }), ({ db }) => db.destroy());

  const storage = await openDirectory(restoredDirectory);
  const backupTime = await readLastHeartbeatTime(storage.db);
  const notes: string[] = [];
  let replaced: { db: Database; isSuccessor: boolean } | null = null;
  let userEndings: UserEndings | null = null;
  let guestMerges: GuestMergeIds[] = [];
  try {
    if (replacedDirectory) {
      const { db } = await openDirectory(replacedDirectory);
      replaced = { db, isSuccessor: await isSuccessor(db, backupTime) };
      userEndings = await findUserEndings(storage.db, replaced);
      guestMerges = await findGuestMerges(storage.db, db);
    }
  } catch (error) {
    notes.push(`Cannot read the replaced database: ${(error as Error).message}`);
  }
  await storage.db
    .insertInto('restores')
    .values({ backup_at: backupTime, restored_at: Date.now() })
    .execute();

  // The features' hooks run as on a server. Their jobs are only stored, and run after the next start.
  const app = createApp({ ...config, redisUrl: undefined }, storage, pino({ level: 'error' }));
  await Promise.all([app.jobRunner.close(), app.heartbeat.stop()]);
  await app.heartbeat.beat();
  // Before the matches' versions are compared, because a merge raises them.
  for (const { guestId, accountId } of guestMerges) await mergeGuest(app, accountId, guestId);
  // Matches before users, because deleting a user forfeits their unfinished matches.
  const { endedCount, restoredCount } = await reapplyMatchEndings(app, replaced);
  if (userEndings) await reapplyUserEndings(app, userEndings);
  await app.registry.drain();
  await app.presence.close();
  await Promise.all(app.features.map((feature) => feature.close?.()));
  await sql`vacuum`.execute(storage.db);

  notes.push(
    `Matches ended again: ${endedCount}. Matches now unrated, which may be aborted: ${restoredCount}.`,
    `Users deleted again: ${userEndings?.deletedIds.length ?? 0}. Sessions ended again: ${userEndings?.endedTokenHashes.length ?? 0}.`,
  );
  if (!userEndings?.isComplete)
    notes.push(
      'Warning: there is no later copy of this site, so deletions, sign-outs and password changes since the backup may be undone.',
    );
  return notes;
}
