import { closeSync, existsSync, fsyncSync, openSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { SetupError } from '../config.ts';
import { requireKnownSchema } from '../storage/migrate.ts';
import { getSqlitePath } from '../storage/sqlite.ts';
import { assertSqliteIntegrity, getSqliteSchemaVersion } from '../storage/sqlite-inspect.ts';
import type { ProgressCallback } from './progress.ts';
import { startFlusher } from './flusher.ts';

const LOCK_TIMEOUT_MS = 5_000;

/** Returns the database path, or throws if the file is missing. Opening it directly would create an empty database. */
export function requireDatabaseFile(dataDir: string): string {
  const file = getSqlitePath(dataDir);
  if (!existsSync(file)) throw new SetupError(`There is no site in ${dataDir}. Is DATA_DIR right?`);
  return file;
}

/** `vacuum into` copies only live rows, so the copy has no free pages that could hold deleted data. */
function copyDatabase(from: string, to: string, progress: ProgressCallback): void {
  using source = new DatabaseSync(from, { readOnly: true, timeout: LOCK_TIMEOUT_MS });
  requireKnownSchema(getSqliteSchemaVersion(source));
  progress('Copying', 0, 1);
  using resources = new DisposableStack();
  resources.use(startFlusher(to));
  source.prepare('vacuum into ?').run(path.resolve(to));
  progress('Copying', 1, 1);
}

/** Runs an integrity check, merges the write-ahead log and fsyncs the file. */
export function finalizeSnapshot(file: string, progress: ProgressCallback): void {
  progress('Checking', 0, 1);
  {
    using database = new DatabaseSync(file);
    // Without a write-ahead log, the backup is a single file.
    database.exec('pragma journal_mode = delete');
    assertSqliteIntegrity(database);
  }
  const descriptor = openSync(file, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
  progress('Checking', 1, 1);
}

/** Copies a consistent snapshot of the database and verifies it. Deletes the copy on failure. */
export function takeSnapshot(from: string, to: string, progress: ProgressCallback): void {
  try {
    writeFileSync(to, '', { mode: 0o600 });
  } catch (error) {
    throw new SetupError(`Cannot write there: ${(error as Error).message}`);
  }
  try {
    copyDatabase(from, to, progress);
    finalizeSnapshot(to, progress);
  } catch (error) {
    rmSync(to, { force: true });
    if (error instanceof SetupError) throw error;
    const { message } = error as Error;
    const reason = message.startsWith('no such table') ? 'it is not a database of this game' : message;
    throw new SetupError(`Cannot copy ${from}: ${reason}.`);
  }
}
