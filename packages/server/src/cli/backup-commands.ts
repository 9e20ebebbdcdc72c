import { backUpIfDue, openStorageWithBackup } from '../platform/backup/automatic.ts';
import { createBackup } from '../platform/backup/backup.ts';
import { lockDataDirectory } from '../platform/backup/directory-lock.ts';
import { requireDatabaseFile } from '../platform/backup/snapshot.ts';
import { copyToPostgres } from '../platform/backup/to-postgres.ts';
import { SetupError, type Config } from '../platform/config.ts';
import { createProgressReporter } from './progress.ts';
import { restoreBackup } from './restore/restore-backup.ts';

const describeDatabase = ({ databaseUrl, dataDir }: Config): string =>
  databaseUrl ? 'the database at DATABASE_URL' : dataDir;

export async function runBackup(config: Config, file: string): Promise<void> {
  await createBackup(config, file, createProgressReporter());
  console.log(`Backed up ${describeDatabase(config)} to ${file}.`);
}

export async function runScheduledBackup(config: Config): Promise<void> {
  if (!config.backups.isEnabled) throw new SetupError('BACKUP_HOURS=0 turns scheduled backups off.');
  const file = await backUpIfDue(config, createProgressReporter());
  console.log(
    file ? `Backed up ${describeDatabase(config)} to ${file}.` : 'No backup is due, or one is under way.',
  );
}

export async function runRestore(config: Config, file: string): Promise<void> {
  const { replacedFile, notes } = await restoreBackup(config, file, createProgressReporter());
  console.log([`Restored ${file} to ${describeDatabase(config)}.`, ...notes].join('\n'));
  if (replacedFile) console.log(`The database that it replaced is kept as ${replacedFile}.`);
}

export async function runMove(config: Config): Promise<void> {
  const { dataDir, databaseUrl } = config;
  if (!databaseUrl) throw new SetupError('Set DATABASE_URL to the PostgreSQL database to move to.');
  const file = requireDatabaseFile(dataDir);
  lockDataDirectory(dataDir);
  // Opening migrates, which brings both databases to the same schema.
  for (const url of [undefined, databaseUrl])
    await (await openStorageWithBackup({ ...config, databaseUrl: url }, console.log)).db.destroy();
  const rows = await copyToPostgres(file, databaseUrl, { overwrite: false }, createProgressReporter());
  console.log(`Copied ${rows} rows. Start the server with DATABASE_URL set. ${dataDir} keeps its data.`);
}
