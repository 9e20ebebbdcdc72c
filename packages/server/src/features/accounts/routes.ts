import { defineRoute, type Route } from '../../platform/route.ts';
import { AccountService } from './account-service.ts';
import { deleteApiToken, listApiTokens } from './api-tokens.ts';
import { deleteUser, exportUserData } from './export-and-deletion.ts';
import { isValidResetCode } from './reset-codes.ts';
import { findAccount } from '../../platform/users/usernames.ts';
import { mergeGuestAtSignIn } from '../devices/index.ts';
import type { Services } from '../feature.ts';

export type Dependencies = Services<
  | 'storage'
  | 'limits'
  | 'bus'
  | 'users'
  | 'userData'
  | 'invitations'
  | 'matches'
  | 'admissionController'
  | 'reporter'
>;

export function createAccountRoutes(dependencies: Dependencies): Route[] {
  const { users, storage, bus } = dependencies;
  const accounts = new AccountService(dependencies);
  return [
    defineRoute('POST /accounts', async ({ user, token, body, ...call }) => {
      const { username, password, invite, bot } = body;
      // A bot is always a new user, so that it inherits no person's matches.
      if (user && token && !bot) return accounts.registerAccount(call, { user, token }, username, password);
      await users.assertNotClosed(await call.readCookieSession());
      const isMember = user !== null && !dependencies.invitations.isVisitor(user);
      const visitor_of = isMember ? null : await dependencies.invitations.redeemInvite(invite, call.address);
      return accounts.registerAccount(call, null, username, password, { visitor_of, bot: Number(bot) });
    }),
    defineRoute('POST /logins', async (call) =>
      mergeGuestAtSignIn(dependencies, call.body.guestToken, await accounts.signIn(call, call.body)),
    ),
    defineRoute('POST /logins/restore', async ({ readCookieSession }) => ({
      session: await users.restoreSession(await readCookieSession()),
    })),
    defineRoute('POST /recoveries', async (call) =>
      mergeGuestAtSignIn(dependencies, call.body.guestToken, await accounts.recoverAccount(call, call.body)),
    ),
    defineRoute('POST /recoveries/check', async ({ body }) => ({
      valid: isValidResetCode(await findAccount(storage.db, body.username), body.recoveryCode),
    })),
    defineRoute('DELETE /logins/current', ({ user, token, saveResponse }) =>
      users.signOut(user, saveResponse, token),
    ),
    defineRoute('DELETE /logins', ({ user, saveResponse }) => users.signOut(user, saveResponse)),
    defineRoute('POST /me/password', ({ user, token, body, ...call }) =>
      accounts.changePassword(call, { user, token }, body.password, body.newPassword),
    ),
    defineRoute('POST /me/recovery-code', ({ user, token, body, ...call }) =>
      accounts.replaceRecoveryCode(call, { user, token }, body.password),
    ),
    defineRoute('GET /me/tokens', async ({ user }) => ({ tokens: await listApiTokens(storage.db, user.id) })),
    defineRoute('POST /me/tokens', ({ user, token, body, ...call }) =>
      accounts.issueApiToken(call, { user, token }, body),
    ),
    defineRoute('DELETE /me/tokens/:id', async ({ user, params }) => {
      await deleteApiToken(storage.db, user.id, params.id);
      bus.publish('user', user.id);
      return {};
    }),
    defineRoute('GET /me/data', ({ user, address, getAbortSignal }) =>
      exportUserData(dependencies, user, address, getAbortSignal()),
    ),
    defineRoute('POST /me/deletion', async ({ user, token, body, ...call }) => {
      if (user.kind === 'account') await accounts.confirmPassword(call, { user, token }, body.password ?? '');
      await deleteUser(dependencies, user.id, call);
      return {};
    }),
  ];
}
