/** The deletions, sign-outs, credential changes and sanctions that a replaced database has and a backup lacks. */
import { isDeepStrictEqual } from 'node:util';
import { deleteUser } from '../../features/accounts/index.ts';
import type { Services } from '../../features/feature.ts';
import type { ReplacedDatabase } from '../../match/restoration.ts';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { AccountsTable } from '../../platform/storage/tables.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import type { UserRow } from '../../platform/users/user-rows.ts';

const STATUS_COLUMNS = ['id', 'closed_at', 'muted_until', 'moderator'] as const;
const CREDENTIAL_COLUMNS = [
  'user_id',
  'password_hash',
  'recovery_hash',
  'reset_hash',
  'reset_until',
] as const;

export interface UserEndings {
  /** False if the replaced database does not continue the backup's history. It then proves only its deletions. */
  isComplete: boolean;
  deletedIds: string[];
  endedTokenHashes: string[];
  statuses: Pick<UserRow, (typeof STATUS_COLUMNS)[number]>[];
  credentials: Pick<AccountsTable, (typeof CREDENTIAL_COLUMNS)[number]>[];
}

/** Returns the rows of `later` that differ from the row with the same `key` in `earlier`. */
function findChangedRows<Row>(earlier: Row[], later: Row[], key: keyof Row): Row[] {
  const earlierByKey = new Map(earlier.map((row) => [row[key], row]));
  return later.filter(
    (row) => earlierByKey.has(row[key]) && !isDeepStrictEqual(earlierByKey.get(row[key]), row),
  );
}

const readUsers = (db: Database) =>
  db.selectFrom('users').select(STATUS_COLUMNS).where('kind', '!=', 'deleted').execute();
const readSessions = (db: Database) => db.selectFrom('sessions').select(['token_hash', 'user_id']).execute();
const readCredentials = (db: Database) => db.selectFrom('accounts').select(CREDENTIAL_COLUMNS).execute();

export async function findUserEndings(
  restored: Database,
  { db, isSuccessor }: ReplacedDatabase,
): Promise<UserEndings> {
  const users = await readUsers(restored);
  const userIds = new Set(users.map(({ id }) => id));
  const deleted = await db.selectFrom('users').select('id').where('kind', '=', 'deleted').execute();
  const deletedIds = deleted.map(({ id }) => id).filter((id) => userIds.has(id));
  if (!isSuccessor)
    return { isComplete: false, deletedIds, endedTokenHashes: [], statuses: [], credentials: [] };

  // A database of another site, such as the empty one that a server creates after a loss, has none of these users.
  const laterUsers = (await readUsers(db)).filter(({ id }) => userIds.has(id));
  const knownIds = new Set(laterUsers.map(({ id }) => id));
  const validTokenHashes = new Set((await readSessions(db)).map(({ token_hash }) => token_hash));
  return {
    isComplete: userIds.size === 0 || knownIds.size + deletedIds.length > 0,
    deletedIds,
    endedTokenHashes: (await readSessions(restored))
      .filter(({ user_id, token_hash }) => knownIds.has(user_id) && !validTokenHashes.has(token_hash))
      .map(({ token_hash }) => token_hash),
    statuses: findChangedRows(users, laterUsers, 'id'),
    credentials: findChangedRows(await readCredentials(restored), await readCredentials(db), 'user_id'),
  };
}

export async function reapplyUserEndings(
  context: Services<'storage' | 'matches' | 'userData' | 'bus'>,
  { deletedIds, endedTokenHashes, statuses, credentials }: UserEndings,
): Promise<void> {
  await runInTransaction(context.storage.db, async (transaction) => {
    for (const batch of splitIntoBatches(endedTokenHashes))
      await transaction.deleteFrom('sessions').where('token_hash', 'in', batch).execute();
    for (const { user_id, ...columns } of credentials)
      await transaction.updateTable('accounts').set(columns).where('user_id', '=', user_id).execute();
    for (const { id, ...columns } of statuses) {
      await transaction.updateTable('users').set(columns).where('id', '=', id).execute();
      if (columns.closed_at !== null) await context.userData.run('deactivate', transaction, id);
    }
  });
  for (const id of deletedIds) await deleteUser(context, id);
}
