import { sql } from 'kysely';
import type { Database } from '../storage/storage.ts';
import type { Tables } from '../storage/tables.ts';
import { ROWS_PER_PAGE } from './export-pages.ts';

/** Deletes one page of a user's rows, and returns whether it was full. `keyColumn` is unique for each user. */
export async function erasePage<Table extends keyof Tables>(
  db: Database,
  table: Table,
  keyColumn: keyof Tables[Table] & string,
  userId: string,
): Promise<boolean> {
  const [rows, key] = [sql`from ${sql.table(table)} where user_id = ${userId}`, sql.ref(keyColumn)];
  const { numAffectedRows } = await sql`
    delete ${rows} and ${key} in (select ${key} ${rows} limit ${ROWS_PER_PAGE})`.execute(db);
  return Number(numAffectedRows) === ROWS_PER_PAGE;
}
