/** Replaces a stopped site's database with a backup. All work is done on copies, so a failure changes nothing. */
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { deleteFiles, formatTimestamp, listDatedFiles } from '../../platform/backup/dated-files.ts';
import { lockDataDirectory } from '../../platform/backup/directory-lock.ts';
import { snapshotPostgres } from '../../platform/backup/from-postgres.ts';
import type { ProgressCallback } from '../../platform/backup/progress.ts';
import { takeSnapshot } from '../../platform/backup/snapshot.ts';
import { copyToPostgres } from '../../platform/backup/to-postgres.ts';
import { DOWNTIME_GAP_MS, readLastHeartbeatTime } from '../../platform/cluster/heartbeat.ts';
import { SetupError, type Config } from '../../platform/config.ts';
import { getSchemaVersion } from '../../platform/storage/inspect.ts';
import { openStorage } from '../../platform/storage/open.ts';
import { openPostgres } from '../../platform/storage/postgres.ts';
import { getSqlitePath } from '../../platform/storage/sqlite.ts';
import { reapplyEndings } from './reapply-endings.ts';

interface RestoreResult {
  replacedFile: string | null;
  /** Sentences for the operator. */
  notes: string[];
}

/** Returns whether the PostgreSQL database holds a site. Throws if a node is still writing heartbeats to it. */
async function hasStoppedSite(databaseUrl: string): Promise<boolean> {
  const storage = openPostgres(databaseUrl);
  try {
    if ((await getSchemaVersion(storage)) === 0) return false;
    const beatTime = await readLastHeartbeatTime(storage.db);
    await sleep(DOWNTIME_GAP_MS);
    if ((await readLastHeartbeatTime(storage.db)) !== beatTime)
      throw new Error('it is in use. Stop every node first.');
    return true;
  } catch (error) {
    throw new SetupError(`Cannot restore to the database at DATABASE_URL: ${(error as Error).message}`);
  } finally {
    await storage.db.destroy();
  }
}

/** Copies the bytes and not the rows, so that the intact parts of a corrupt database remain readable. */
function copyWithLog(file: string, directory: string): void {
  mkdirSync(directory);
  for (const suffix of ['', '-wal'])
    if (existsSync(file + suffix)) copyFileSync(file + suffix, getSqlitePath(directory) + suffix);
}

export async function restoreBackup(
  config: Config,
  file: string,
  progress: ProgressCallback,
): Promise<RestoreResult> {
  const { dataDir, databaseUrl } = config;
  if (!existsSync(file)) throw new SetupError(`There is no file ${file}.`);
  if (statSync(file).isDirectory()) throw new SetupError(`${file} is a directory. Name a backup file.`);
  lockDataDirectory(dataDir);
  deleteFiles(listDatedFiles(dataDir, 'restoring'));

  const timestamp = formatTimestamp('milliseconds');
  const liveFile = getSqlitePath(dataDir);
  const replacedFile = `${liveFile}.replaced-${timestamp}`;
  const workDirectory = path.join(dataDir, `restoring-${timestamp}`);
  const replacedDirectory = path.join(workDirectory, 'replaced');
  const restoredFile = getSqlitePath(workDirectory);
  mkdirSync(workDirectory, { mode: 0o700 });
  try {
    takeSnapshot(file, restoredFile, progress);
    const hasReplaced = databaseUrl ? await hasStoppedSite(databaseUrl) : existsSync(liveFile);
    if (hasReplaced && databaseUrl) await snapshotPostgres(databaseUrl, replacedFile, progress);
    if (hasReplaced) copyWithLog(databaseUrl ? replacedFile : liveFile, replacedDirectory);
    const notes = await reapplyEndings(config, workDirectory, hasReplaced ? replacedDirectory : null);

    if (databaseUrl) {
      await (await openStorage(config)).db.destroy();
      await copyToPostgres(restoredFile, databaseUrl, { overwrite: hasReplaced }, progress);
    } else {
      // A write-ahead log left by a crash belongs to the old database and would corrupt the new one.
      for (const suffix of ['', '-wal', '-shm'])
        if (existsSync(liveFile + suffix)) renameSync(liveFile + suffix, replacedFile + suffix);
      renameSync(restoredFile, liveFile);
    }
    return { replacedFile: hasReplaced ? replacedFile : null, notes };
  } finally {
    rmSync(workDirectory, { recursive: true, force: true });
  }
}
