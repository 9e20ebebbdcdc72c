import { mkdtempSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync, type SQLInputValue } from 'node:sqlite';
import { sql } from 'kysely';
import { SetupError } from '../config.ts';
import { getSchemaVersion } from '../storage/inspect.ts';
import { migrate, requireKnownSchema } from '../storage/migrate.ts';
import { openPostgres } from '../storage/postgres.ts';
import { openSqlite, getSqlitePath } from '../storage/sqlite.ts';
import type { Database } from '../storage/storage.ts';
import type { ProgressCallback } from './progress.ts';
import { finalizeSnapshot } from './snapshot.ts';
import { listColumns, listTables } from './tables.ts';
import { startFlusher } from './flusher.ts';

const ROWS_PER_FETCH = 2_000;

type Trigger = {
  name: string;
  sql: string;
};

async function copyTable(source: Database, target: DatabaseSync, table: string): Promise<void> {
  const columns = listColumns(target, table);
  const insert = target.prepare(
    `insert into "${table}" (${columns.map((name) => `"${name}"`).join()}) values (${columns.map(() => '?').join()})`,
  );
  // Remove the rows inserted by migrations.
  target.exec(`delete from "${table}"`);
  await sql`declare copied no scroll cursor for select * from ${sql.id(table)}`.execute(source);
  for (;;) {
    const { rows } = await sql<
      Record<string, SQLInputValue | boolean>
    >`fetch ${sql.lit(ROWS_PER_FETCH)} from copied`.execute(source);
    if (rows.length === 0) break;
    for (const row of rows)
      insert.run(
        ...columns.map((name) => (typeof row[name] === 'boolean' ? Number(row[name]) : (row[name] ?? null))),
      );
  }
  await sql`close copied`.execute(source);
}

async function copyAll(source: Database, directory: string, progress: ProgressCallback): Promise<void> {
  const schema = await getSchemaVersion({ db: source, dialect: 'postgres' });
  if (schema === 0) throw new SetupError('There is no site in the database at DATABASE_URL.');
  requireKnownSchema(schema);
  // Use the source's schema version and not the latest, because a backup may precede an upgrade.
  const empty = openSqlite(directory);
  await migrate(empty, schema).finally(() => empty.db.destroy());

  using target = new DatabaseSync(getSqlitePath(directory));
  using resources = new DisposableStack();
  resources.use(startFlusher(getSqlitePath(directory)));
  target.exec('pragma journal_mode = delete; pragma foreign_keys = off; begin');
  // Triggers validate new rows and could reject existing rows copied in a different order.
  const triggers = target
    .prepare("select name, sql from sqlite_schema where type = 'trigger'")
    .all() as Trigger[];
  for (const { name } of triggers) target.exec(`drop trigger "${name}"`);
  const tables = listTables(target);
  for (const [done, table] of tables.entries()) {
    await copyTable(source, target, table);
    progress('Copying', done + 1, tables.length);
  }
  for (const trigger of triggers) target.exec(trigger.sql);
  target.exec('commit');
}

/**
 * Copies a consistent snapshot of a PostgreSQL database to a SQLite file, so that both dialects share one backup
 * format.
 */
export async function snapshotPostgres(
  databaseUrl: string,
  to: string,
  progress: ProgressCallback,
): Promise<void> {
  const { db } = openPostgres(databaseUrl, { patient: true });
  let directory: string | undefined;
  try {
    const tempDirectory = (directory = mkdtempSync(`${path.resolve(to)}-`));
    await db
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute((source) => copyAll(source, tempDirectory, progress));
    finalizeSnapshot(getSqlitePath(tempDirectory), progress);
    renameSync(getSqlitePath(tempDirectory), to);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`Cannot copy the database at DATABASE_URL: ${(error as Error).message}`);
  } finally {
    if (directory) rmSync(directory, { recursive: true, force: true });
    await db.destroy();
  }
}
