import { DatabaseSync } from 'node:sqlite';
import { sql, type Kysely } from 'kysely';
import { SetupError } from '../config.ts';
import { openPostgres } from '../storage/postgres.ts';
import { selectColumn } from '../storage/sqlite-inspect.ts';
import type { ProgressCallback } from './progress.ts';
import { listTables } from './tables.ts';

/** PostgreSQL allows at most 65,535 parameters per statement. */
const VALUES_PER_INSERT = 10_000;

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

async function copyTable(
  source: DatabaseSync,
  target: AnyTables,
  table: string,
  progress: ProgressCallback,
): Promise<number> {
  const [total = 0] = selectColumn<number>(source, `select count(*) from "${table}"`);
  const select = source.prepare(`select * from "${table}"`);
  const batchSize = Math.floor(VALUES_PER_INSERT / select.columns().length);
  const batch: Row[] = [];
  let done = 0;
  for (const row of select.iterate()) {
    batch.push(row);
    if (++done < total && batch.length < batchSize) continue;
    await target.insertInto(table).values(batch.splice(0)).execute();
    progress(table, done, total);
  }
  return done;
}

/** Inserting explicit identity values does not advance the sequences, which would then generate duplicates. */
async function advanceSequences(target: AnyTables): Promise<void> {
  const counters = await sql<{ table_name: string; column_name: string }>`
    select table_name, column_name from information_schema.columns
    where table_schema = current_schema() and is_identity = 'YES'`.execute(target);
  for (const { table_name: table, column_name: column } of counters.rows) {
    await sql`
      select setval(pg_get_serial_sequence(${table}, ${column}), max(${sql.id(column)}))
      from ${sql.id(table)}`.execute(target);
  }
}

async function copyAll(
  source: DatabaseSync,
  target: AnyTables,
  overwrite: boolean,
  progress: ProgressCallback,
): Promise<number> {
  const tables = listTables(source);
  const all = sql.join(tables.map((table) => sql.id(table)));
  await sql`lock table ${all}`.execute(target);
  if (!overwrite && (await target.selectFrom('users').select('id').limit(1).executeTakeFirst()))
    throw new SetupError('The database at DATABASE_URL already holds a site. Name an empty one.');
  // Even a new database has rows, inserted by migrations.
  await sql`truncate ${all}`.execute(target);
  let rows = 0;
  for (const table of tables) {
    // Triggers validate new rows and could reject existing rows copied in a different order.
    await sql`alter table ${sql.id(table)} disable trigger user`.execute(target);
    rows += await copyTable(source, target, table, progress);
    await sql`alter table ${sql.id(table)} enable trigger user`.execute(target);
  }
  await advanceSequences(target);
  await sql`analyze ${all}`.execute(target);
  return rows;
}

/**
 * Atomically replaces the rows of a PostgreSQL database with those of a SQLite file. Both must have the same schema.
 * Unless `overwrite` is set, the target must have no users. Returns the row count.
 */
export async function copyToPostgres(
  file: string,
  databaseUrl: string,
  { overwrite }: { overwrite: boolean },
  progress: ProgressCallback,
): Promise<number> {
  using source = new DatabaseSync(file, { readOnly: true });
  const target = openPostgres(databaseUrl, { patient: true }).db as unknown as AnyTables;
  try {
    return await target
      .transaction()
      .execute((transaction) => copyAll(source, transaction, overwrite, progress));
  } finally {
    await target.destroy();
  }
}
