import { foldUsername, isReservedUsername, MAX_USERNAME_LENGTH } from '@evr/protocol';
import type { Selectable } from 'kysely';
import { ApiError } from '../api-error.ts';
import type { Database } from '../storage/storage.ts';
import type { AccountsTable } from '../storage/tables.ts';
import { createUserNotFoundError, type UserRow } from './user-rows.ts';
import { isNameHeld } from './held-names.ts';
import { computeLookAlikeKey, computeSkeleton } from '../unicode/look-alikes.ts';
import { formatSearchWords } from '../unicode/search-words.ts';

export type AccountRow = UserRow & Selectable<AccountsTable>;

const createNameTakenError = (): ApiError => new ApiError('taken', 'That name is taken.');

const createLookAlikeError = (): ApiError =>
  new ApiError('taken', 'That name looks too much like one that is taken.', undefined, {
    field: 'username',
    fault: 'lookAlike',
    max: MAX_USERNAME_LENGTH,
  });

/** Returns the error for a name that equals or resembles a stored one, or undefined. */
async function findNameConflict(db: Database, name: string): Promise<ApiError | undefined> {
  const folded = foldUsername(name);
  const holders = await db
    .selectFrom('usernames')
    .select('folded')
    .where((where) => where('key', '=', computeLookAlikeKey(name)).or('folded', '=', folded))
    .execute();
  if (holders.length === 0) return undefined;
  return holders.some((holder) => holder.folded === folded) ? createNameTakenError() : createLookAlikeError();
}

export async function assertNameAvailable(db: Database, name: string, isBot = false): Promise<void> {
  // The schema's check has no confusables table, so it misses the Cyrillic "ВОТ" as a reserved name.
  if (isReservedUsername(computeSkeleton(name), isBot)) throw createLookAlikeError();
  const conflictError = await findNameConflict(db, name);
  if (conflictError) throw conflictError;
  if (await isNameHeld(db, name)) throw createNameTakenError();
}

/** The unique indexes resolve concurrent claims to the same name. */
export async function assignUsername(transaction: Database, userId: string, name: string): Promise<void> {
  const [key, folded] = [computeLookAlikeKey(name), foldUsername(name)];
  await transaction
    .deleteFrom('usernames')
    .where('user_id', '=', userId)
    .where((where) => where('key', '=', key).or('folded', '=', folded))
    .execute();
  await transaction
    .updateTable('usernames')
    .set({ search_words: null })
    .where('user_id', '=', userId)
    .execute();
  const stored = await transaction
    .insertInto('usernames')
    .values({ key, folded, search_words: formatSearchWords(name), user_id: userId })
    .onConflict((conflict) => conflict.doNothing())
    .returning('user_id')
    .executeTakeFirst();
  if (!stored) throw (await findNameConflict(transaction, name)) ?? createNameTakenError();
  await transaction.updateTable('users').set({ name, kind: 'account' }).where('id', '=', userId).execute();
}

/** Finds the account by its current or a former name. `name` is unvalidated input. */
export async function findAccount(db: Database, name: string): Promise<AccountRow | undefined> {
  const folded = foldUsername(name);
  if (folded.length > MAX_USERNAME_LENGTH * 3 || /\p{C}/u.test(folded)) return undefined;
  return db
    .selectFrom('usernames')
    .innerJoin('users', 'users.id', 'usernames.user_id')
    .innerJoin('accounts', 'accounts.user_id', 'users.id')
    .selectAll(['users', 'accounts'])
    .where('folded', '=', folded)
    .executeTakeFirst();
}

/** Returns the account whose current name is `name`, or throws `notFound`. */
export async function getAccountByName(db: Database, name: string): Promise<AccountRow> {
  const account = await findAccount(db, name);
  if (!account || foldUsername(account.name) !== foldUsername(name)) throw createUserNotFoundError();
  return account;
}
