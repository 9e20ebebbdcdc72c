import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync, type SQLInputValue } from 'node:sqlite';
import { SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import { ConnectionQueue } from './connection-queue.ts';
import { openPrioritizedDatabases } from './prioritized-databases.ts';
import { StorageError, type Append, type Storage } from './storage.ts';

/**
 * The driver blocks the event loop while it waits for a lock, so the timeout is short and the request fails with 503.
 */
export const BUSY_TIMEOUT_MS = 200;
/** A checkpoint blocks the event loop, for about 8 ms at SQLite's default of 1,000 pages. */
const CHECKPOINT_PAGES = 400;
const MAX_CACHED_STATEMENTS = 300;

export const getSqlitePath = (dataDir: string): string => path.join(dataDir, 'game.sqlite');

function wrapErrors<T>(operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw new StorageError(error);
  }
}

/** Caches prepared statements, which Kysely would prepare on every query, and wraps errors in `StorageError`. */
function createCachingDatabase(connection: DatabaseSync): SqliteDatabase {
  const cache = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    const statement = wrapErrors(() => connection.prepare(sql));
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => wrapErrors(() => statement.all(...(parameters as SQLInputValue[]))),
      run: (parameters) => wrapErrors(() => statement.run(...(parameters as SQLInputValue[]))),
      iterate: (parameters) => statement.iterate(...(parameters as SQLInputValue[])),
    };
  };
  // SQLite rolls back automatically on a full disk, and a second rollback would mask the original error.
  const rollback: SqliteStatement = {
    ...prepare('rollback'),
    run: () => (connection.isTransaction ? prepare('rollback').run([]) : { changes: 0, lastInsertRowid: 0 }),
  };
  return {
    close: () => connection.close(),
    prepare(sql) {
      if (sql === 'rollback') return rollback;
      if (cache.size >= MAX_CACHED_STATEMENTS) cache.clear();
      // A deferred transaction that reads first cannot wait for the write lock later, so use `begin immediate`.
      const statement = cache.get(sql) ?? prepare(sql === 'begin' ? 'begin immediate' : sql);
      cache.set(sql, statement);
      return statement;
    },
  };
}

function prepareAppend(connection: DatabaseSync): (batch: readonly Append[]) => boolean[] {
  const insert = connection.prepare(
    `insert into entries (match_id, version, kind, side, move, move_key, entropy, events, patch, at)
     values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing`,
  );
  const update = connection.prepare('update matches set version = ?, snapshot = ?, wake_at = ? where id = ?');
  const addJob = connection.prepare(
    `insert into jobs (kind, key, payload, run_at, revision) select @kind, @key, @payload, @run_at, @revision
     where not exists (select 1 from presence where place = @id and role = @role and (connections > 0 or until > @at))
     on conflict (kind, key) do update set run_at = excluded.run_at, revision = excluded.revision, attempts = 0`,
  );
  const appendOne = ({ entry, row, jobs }: Append): boolean => {
    const { match_id: id, version, kind, side, move, move_key: key, entropy, events, patch, at } = entry;
    if (insert.run(id, version, kind, side, move, key, entropy, events, patch, at).changes === 0)
      return false;
    if (row) update.run(version, row.snapshot, row.wakeAt, id);
    if (jobs) for (const job of jobs) addJob.run({ ...job, id });
    return true;
  };
  const begin = connection.prepare('begin immediate');
  const commit = connection.prepare('commit');
  return (batch) => {
    begin.run();
    try {
      const results = batch.map(appendOne);
      commit.run();
      return results;
    } finally {
      if (connection.isTransaction) connection.exec('rollback');
    }
  };
}

export function openSqlite(dataDir: string): Storage {
  // The database holds the seeds of running matches, so only its owner may read it.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = getSqlitePath(dataDir);
  // The directory may be readable by other users. SQLite creates its write-ahead log with this file's mode.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  const connection = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
  // `secure_delete` zeroes deleted rows, which would otherwise remain in free pages.
  connection.exec('pragma journal_mode = WAL; pragma synchronous = FULL; pragma secure_delete = ON');
  connection.exec(`pragma wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
  const queue = new ConnectionQueue({ connections: 1, maxPerPriority: 1, maxWaitMs: Infinity });
  const lanes = openPrioritizedDatabases(
    new SqliteDialect({ database: createCachingDatabase(connection) }),
    queue,
  );
  let appendAll: ReturnType<typeof prepareAppend> | undefined;
  return {
    dialect: 'sqlite',
    ...lanes,
    shared: false,
    // The only connection is held throughout, so no other write runs without fsync.
    runUnsynced: (operation) =>
      lanes.db.connection().execute((db) => {
        wrapErrors(() => connection.exec('pragma synchronous = NORMAL'));
        return operation(db).finally(() => connection.exec('pragma synchronous = FULL'));
      }),
    async append(batch) {
      // Holding the only connection keeps the batch out of another caller's open transaction.
      await queue.acquire('urgent');
      try {
        return wrapErrors(() => (appendAll ??= prepareAppend(connection))(batch));
      } finally {
        queue.release('urgent');
      }
    },
  };
}
