import type { Feature } from '../feature.ts';
import { formatTimestamps, type UserDataHooks } from '../../platform/users/user-data.ts';
import { findUser } from '../../platform/users/user-rows.ts';
import { createAccountRoutes, type Dependencies } from './routes.ts';

export { deleteUser } from './export-and-deletion.ts';
export { issueResetCode } from './reset-codes.ts';

const DELETED_NAME = '[deleted]';

const userData: UserDataHooks = {
  export: async (db, id) => ({
    signInNames: await db
      .selectFrom('usernames')
      .select('folded as name')
      .where('user_id', '=', id)
      .execute(),
    sessions: formatTimestamps(
      await db
        .selectFrom('sessions')
        .select(['label', 'created_at as at'])
        .where('user_id', '=', id)
        .execute(),
    ),
  }),
  // A closed guest's sessions are rejected but kept, because a reopened guest has no password to sign in with.
  async deactivate(transaction, id) {
    if ((await findUser(transaction, id))?.kind === 'account')
      await transaction.deleteFrom('sessions').where('user_id', '=', id).execute();
  },
  async erase(transaction, id) {
    for (const table of ['sessions', 'accounts', 'usernames'] as const)
      await transaction.deleteFrom(table).where('user_id', '=', id).execute();
    await transaction
      .updateTable('users')
      .set({ name: DELETED_NAME, kind: 'deleted', moderator: 0 })
      .where('id', '=', id)
      .execute();
  },
};

export const createAccountsFeature = (dependencies: Dependencies): Feature => ({
  name: 'accounts',
  routes: createAccountRoutes(dependencies),
  userData,
});
