import { arrangeBody, type AccessCases } from '../../../testing/access.ts';
import { PASSWORD, RECOVERY_CODE } from '../../../testing/accounts.ts';

const WRONG_CREDENTIALS = { nobody: 401, guest: 401, other: 401, moderator: 401 };

export const ACCESS_CASES: AccessCases = {
  'POST /accounts': {
    arrange: ({ role }) => ({ body: { username: `New ${role.slice(0, 2)}`, password: PASSWORD } }),
    statuses: { other: 409, owner: 409, moderator: 409 },
  },
  'POST /logins': {
    arrange: ({ role, owner }) => ({
      body: { username: owner.user.name, password: role === 'owner' ? PASSWORD : 'a guess' },
    }),
    statuses: WRONG_CREDENTIALS,
  },
  'POST /recoveries/check': { arrange: () => ({ body: { username: 'Nobody', recoveryCode: 'a guess' } }) },
  'POST /recoveries': {
    arrange: ({ role, owner }) => ({
      body: {
        username: owner.user.name,
        password: PASSWORD,
        recoveryCode: role === 'owner' ? RECOVERY_CODE : 'a guess',
      },
    }),
    statuses: WRONG_CREDENTIALS,
  },
  'POST /me/password': { arrange: arrangeBody({ password: PASSWORD, newPassword: 'another phrase' }) },
  'POST /me/recovery-code': { arrange: arrangeBody({ password: PASSWORD }) },
  'POST /me/tokens': {
    async arrange({ owner }, node) {
      await node.context.storage.db
        .updateTable('users')
        .set({ bot: 1 })
        .where('id', '=', owner.user.id)
        .execute();
      return { body: { password: PASSWORD, label: 'Server' } };
    },
    statuses: { other: 403, moderator: 403 },
  },
  'DELETE /me/tokens/:id': { arrange: () => ({ id: 'unknown' }) },
  'POST /me/deletion': { arrange: arrangeBody({ password: PASSWORD }) },
};
