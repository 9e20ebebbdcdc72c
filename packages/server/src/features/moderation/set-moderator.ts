import { getAccountByName } from '../../platform/users/usernames.ts';
import { generateId } from '../../platform/ids.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Storage } from '../../platform/storage/storage.ts';
import { isActive, lockUser } from '../../platform/users/user-rows.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';

/**
 * Grants or revokes the moderator role, and returns the account's display name. It works without a running server; a
 * running one applies it from the next request. Throws `ApiError` for an unknown or closed account.
 */
export function setModerator({ db }: Storage, username: string, isModerator: boolean): Promise<string> {
  return runInTransaction(db, async (transaction) => {
    const { id, name } = await getAccountByName(transaction, username);
    const user = await lockUser(transaction, id);
    if (!isActive(user)) throw new ApiError('closed', 'That account is closed.');
    if (user.moderator === Number(isModerator)) return name;
    await transaction
      .updateTable('users')
      .set({ moderator: Number(isModerator) })
      .where('id', '=', id)
      .execute();
    await transaction
      .insertInto('moderator_actions')
      .values({ id: generateId(), type: isModerator ? 'appoint' : 'remove', subject_id: id, at: Date.now() })
      .execute();
    return name;
  });
}
