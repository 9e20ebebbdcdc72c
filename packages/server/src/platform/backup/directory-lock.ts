import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { SetupError } from '../config.ts';

const SQLITE_BUSY = 5;

/** Keeps the connections referenced, because garbage collection would release their locks. */
const heldLocks = new Set<Disposable>();

/**
 * Locks `directory` until the result is disposed. Returns null if another process holds the lock. Node.js has no file
 * locks, so this uses SQLite's, which the OS releases even after `kill -9`.
 */
function tryLock(directory: string, use: 'data' | 'backup'): Disposable | null {
  let lock: DatabaseSync | undefined;
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    // Separate file names, because one directory may hold both data and backups.
    lock = new DatabaseSync(path.join(directory, use === 'data' ? 'lock' : '.backup-lock'), {
      timeout: 500,
    });
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return lock;
  } catch (error) {
    lock?.close();
    const { errcode, message } = error as Error & { errcode?: number };
    if (errcode === SQLITE_BUSY) return null;
    throw new SetupError(`Cannot use the ${use} directory ${directory}: ${message}`);
  }
}

export const tryLockBackupDirectory = (directory: string): Disposable | null => tryLock(directory, 'backup');

/** Takes an exclusive lock on `dataDir` against other servers, restores and moves, until the process exits. */
export function lockDataDirectory(dataDir: string): void {
  const lock = tryLock(dataDir, 'data');
  if (!lock)
    throw new SetupError(`The data directory ${dataDir} is in use. Stop the server that has it first.`);
  heldLocks.add(lock);
}
