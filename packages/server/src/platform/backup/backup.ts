import { existsSync, renameSync } from 'node:fs';
import path from 'node:path';
import { SetupError, type DatabaseLocation } from '../config.ts';
import { snapshotPostgres } from './from-postgres.ts';
import type { ProgressCallback } from './progress.ts';
import { requireDatabaseFile, takeSnapshot } from './snapshot.ts';

/** Safe while the server runs. Writes `<file>.partial` and renames it on completion. */
export async function createBackup(
  { dataDir, databaseUrl }: DatabaseLocation,
  file: string,
  progress: ProgressCallback,
): Promise<void> {
  if (existsSync(file)) throw new SetupError(`${file} exists already. Name a new file.`);
  const directory = path.dirname(file);
  if (!existsSync(directory)) throw new SetupError(`There is no directory ${directory}. Make it first.`);
  const partial = `${file}.partial`;
  if (databaseUrl) await snapshotPostgres(databaseUrl, partial, progress);
  else takeSnapshot(requireDatabaseFile(dataDir), partial, progress);
  renameSync(partial, file);
}
