import { sql } from 'kysely';
import { SetupError } from '../config.ts';
import * as migrationsByName from './migrations/index.ts';
import type { Database, Dialect, Storage } from './storage.ts';
import { getSchemaVersion } from './inspect.ts';

/** An SQL statement, or a function for a change that SQL cannot express in both dialects. */
type MigrationStep = string | ((transaction: Database) => Promise<void>);

/** A migration's number is its 1-based index. */
const MIGRATIONS: readonly ((dialect: Dialect) => MigrationStep[])[] = Object.entries(migrationsByName)
  .sort(([a], [b]) => a.localeCompare(b))
  .map(([, migration]) => migration);

const MIGRATION_LOCK = 0x657672;

export function requireKnownSchema(schema: number): void {
  if (schema <= MIGRATIONS.length) return;
  throw new SetupError(
    `The database is from a newer version (schema ${schema}; this one knows ${MIGRATIONS.length}). Upgrade the server.`,
  );
}

/** Whether the database holds a site with an older schema. False for an empty database. */
export async function hasPendingMigrations(storage: Storage): Promise<boolean> {
  const schema = await getSchemaVersion(storage);
  return schema > 0 && schema < MIGRATIONS.length;
}

/**
 * Applies pending migrations in one transaction, so that a crash changes nothing and concurrent nodes migrate once.
 * Kysely's migrator uses no transaction on SQLite.
 */
export async function migrate({ db, dialect }: Storage, upTo = MIGRATIONS.length): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const runStatement = (statement: string): Promise<unknown> => sql.raw(statement).execute(transaction);
    if (dialect === 'postgres') await runStatement(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await runStatement('create table if not exists migrations (number integer primary key)');
    const { rows } = await sql<{ done: number | null }>`select max(number) as done from migrations`.execute(
      transaction,
    );
    const done = rows[0]?.done ?? 0;
    requireKnownSchema(done);
    for (const [index, migration] of MIGRATIONS.slice(done, upTo).entries()) {
      for (const step of migration(dialect))
        await (typeof step === 'string' ? runStatement(step) : step(transaction));
      await runStatement(`insert into migrations values (${done + index + 1})`);
    }
  });
}
