/** The backups that the server takes by itself: on a schedule, and before a migration. */
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { SetupError, type BackupPlan, type Config } from '../config.ts';
import { formatMegabytes, getFreeBytes, RESERVED_BYTES } from '../storage/disk.ts';
import { hasPendingMigrations, migrate } from '../storage/migrate.ts';
import { openStorage } from '../storage/open.ts';
import { getSqlitePath } from '../storage/sqlite.ts';
import type { Storage } from '../storage/storage.ts';
import { createBackup } from './backup.ts';
import { deleteFiles, formatTimestamp, listDatedFiles } from './dated-files.ts';
import { tryLockBackupDirectory } from './directory-lock.ts';
import type { ProgressCallback } from './progress.ts';

const LOCK_RETRY_MS = 500;

export function isBackupDue({ isEnabled, directory, intervalMs }: BackupPlan): boolean {
  const [newest] = listDatedFiles(directory, 'scheduled');
  return isEnabled && (!newest || Date.now() - newest.takenAt >= intervalMs);
}

function requireDiskSpace({ dataDir, databaseUrl, backups: { directory } }: Config): void {
  const referenceFile = databaseUrl
    ? listDatedFiles(directory, 'scheduled')[0]?.file
    : getSqlitePath(dataDir);
  const needed =
    RESERVED_BYTES + (referenceFile && existsSync(referenceFile) ? statSync(referenceFile).size : 0);
  if (getFreeBytes(directory) < needed)
    throw new SetupError(`A backup needs ${formatMegabytes(needed)} free in ${directory}. Make room there.`);
}

/** Creates a backup, and only then deletes the oldest of its kind beyond `keep`. The directory must be locked. */
async function createRotatedBackup(
  config: Config,
  kind: 'scheduled' | 'upgrade',
  progress: ProgressCallback,
): Promise<string> {
  const { directory, keep } = config.backups;
  deleteFiles(listDatedFiles(directory, 'partial'));
  requireDiskSpace(config);
  const name =
    kind === 'scheduled'
      ? `backup-${formatTimestamp('seconds')}`
      : `before-upgrade-${formatTimestamp('milliseconds')}`;
  const file = path.join(directory, `${name}.sqlite`);
  await createBackup(config, file, progress);
  deleteFiles(listDatedFiles(directory, kind).slice(keep));
  return file;
}

/** Returns the new backup's path, or null if none was due or another process holds the lock. */
export async function backUpIfDue(config: Config, progress: ProgressCallback): Promise<string | null> {
  using lock = tryLockBackupDirectory(config.backups.directory);
  return lock && isBackupDue(config.backups)
    ? await createRotatedBackup(config, 'scheduled', progress)
    : null;
}

async function waitForLock(directory: string): Promise<Disposable> {
  for (;;) {
    const lock = tryLockBackupDirectory(directory);
    if (lock) return lock;
    await sleep(LOCK_RETRY_MS);
  }
}

async function upgradeDatabase(
  config: Config,
  storage: Storage,
  report: (message: string) => void,
): Promise<void> {
  // The lock is held until the migration has ended, so that nodes which start together take one backup.
  using locks = new DisposableStack();
  try {
    if (config.backups.isEnabled) {
      locks.use(await waitForLock(config.backups.directory));
      if (!(await hasPendingMigrations(storage))) return;
      const file = await createRotatedBackup(config, 'upgrade', () => undefined);
      report(`Backed up the database to ${file} before upgrading it.`);
    }
  } catch (error) {
    throw new SetupError(
      `The database was not upgraded, because its backup failed. ${(error as Error).message} To upgrade without one, set BACKUP_HOURS=0.`,
    );
  }
  await migrate(storage);
  // Rebuilding the file drops its free pages, in which versions without `secure_delete` left deleted rows.
  if (storage.dialect === 'sqlite') await sql`vacuum`.execute(storage.db);
}

/** Like `openStorage`, but an existing site is migrated only after a backup of it has succeeded. */
export const openStorageWithBackup = (config: Config, report: (message: string) => void): Promise<Storage> =>
  openStorage(config, async (storage) =>
    (await hasPendingMigrations(storage)) ? upgradeDatabase(config, storage, report) : migrate(storage),
  );
