import type { Preferences } from '@evr/protocol';
import type { Database } from '../../platform/storage/storage.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import type { GuestMerge } from '../../platform/users/user-data.ts';
import { isActive, lockUser } from '../../platform/users/user-rows.ts';
import { createUnauthorizedError } from '../../platform/users/user-service.ts';

export async function readPreferences(db: Database, userId: string): Promise<Preferences> {
  const row = await db.selectFrom('preferences').selectAll().where('user_id', '=', userId).executeTakeFirst();
  return {
    hidePresence: row?.hide_presence === 1,
    friendsOnly: row?.friends_only === 1,
    language: row?.language ?? 'en',
  };
}

export const updatePreferences = (
  db: Database,
  userId: string,
  changes: Partial<Preferences>,
): Promise<Preferences> =>
  runInTransaction(db, async (transaction) => {
    if (!isActive(await lockUser(transaction, userId))) throw createUnauthorizedError();
    const preferences = { ...(await readPreferences(transaction, userId)), ...changes };
    const columns = {
      hide_presence: Number(preferences.hidePresence),
      friends_only: Number(preferences.friendsOnly),
      language: preferences.language,
    };
    await transaction
      .insertInto('preferences')
      .values({ user_id: userId, ...columns })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(columns))
      .execute();
    return preferences;
  });

/** The guest's preferences apply only if the account has set none. */
export async function mergePreferences(
  transaction: Database,
  { guestId, accountId }: GuestMerge,
): Promise<void> {
  const row = await transaction
    .deleteFrom('preferences')
    .where('user_id', '=', guestId)
    .returningAll()
    .executeTakeFirst();
  if (!row) return;
  await transaction
    .insertInto('preferences')
    .values({ ...row, user_id: accountId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
