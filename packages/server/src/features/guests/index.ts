import { defineRoute } from '../../platform/route.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { addAdmission } from '../../platform/users/invitations.ts';
import type { UserDataHooks } from '../../platform/users/user-data.ts';
import { findUser } from '../../platform/users/user-rows.ts';
import type { Feature, Services } from '../feature.ts';

const userData: UserDataHooks = {
  async merge(transaction, { guestId, accountId }) {
    const guest = await findUser(transaction, guestId);
    if (guest) await addAdmission(transaction, accountId, guest.visitor_of);
  },
};

/** Guest creation, and the caller's own user. */
export const createGuestsFeature = ({
  users,
  invitations,
  storage,
  bus,
}: Services<'users' | 'invitations' | 'storage' | 'bus'>): Feature => ({
  name: 'guests',
  routes: [
    defineRoute('POST /guests', async ({ body, address, readCookieSession, saveResponse }) => {
      await users.assertNotClosed(await readCookieSession());
      return users.createGuest(saveResponse, await invitations.redeemInvite(body.invite, address), body.name);
    }),
    defineRoute('GET /me', ({ user }) => ({ user })),
    defineRoute('PATCH /me', async ({ user, body }) => ({ user: await users.renameGuest(user, body.name) })),
    defineRoute('POST /me/invitations', async ({ user: { id }, body, address }) => {
      const admission = await invitations.redeemInvite(body.invite, address);
      const user = await runInTransaction(storage.db, (transaction) =>
        addAdmission(transaction, id, admission),
      );
      bus.publish('user', id);
      return { user };
    }),
  ],
  userData,
});
