import { sql } from 'kysely';
import type { Database } from '../storage/storage.ts';
import type { Tables } from '../storage/tables.ts';
import type { GuestMerge } from './user-data.ts';

/**
 * Moves the guest's rows to the account in a table whose primary key is (`user_id`, `keyColumn`). On a duplicate key,
 * the account's row is kept. Rows whose `match_id` is in `leftMatchIds` stay with the guest.
 */
export async function transferRows<Table extends keyof Tables>(
  transaction: Database,
  { guestId, accountId, leftMatchIds }: GuestMerge,
  tableName: Table,
  keyColumn: keyof Tables[Table] & string,
): Promise<void> {
  const [table, key] = [sql.table(tableName), sql.ref(keyColumn)];
  const isMoved =
    keyColumn === 'match_id' && leftMatchIds.length > 0
      ? sql`user_id = ${guestId} and match_id not in (${sql.join(leftMatchIds)})`
      : sql`user_id = ${guestId}`;
  const accountKeys = sql`select ${key} from ${table} where user_id = ${accountId}`;
  await sql`delete from ${table} where ${isMoved} and ${key} in (${accountKeys})`.execute(transaction);
  await sql`update ${table} set user_id = ${accountId} where ${isMoved}`.execute(transaction);
}
