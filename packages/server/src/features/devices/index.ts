import { defineRoute } from '../../platform/route.ts';
import type { Feature, Services } from '../feature.ts';
import { createLink, deleteExpiredLinks, getLinkOwner, redeemLink } from './device-links.ts';
import { mergeGuestByToken } from './merge-guest.ts';

export { mergeGuest, mergeGuestAtSignIn } from './merge-guest.ts';

/** Device links for guests, and the merge of a guest into an account. */
export function createDevicesFeature(
  dependencies: Services<'storage' | 'users' | 'userData' | 'bus'>,
): Feature {
  const { db } = dependencies.storage;
  return {
    name: 'devices',
    routes: [
      defineRoute('POST /me/device-link', ({ user, token, saveResponse }) =>
        createLink(db, { user, token }, saveResponse),
      ),
      defineRoute('POST /device-links/owner', async ({ body }) => ({
        user: await getLinkOwner(db, body.code),
      })),
      defineRoute('POST /device-links/login', ({ body, saveResponse }) =>
        redeemLink(db, body.code, saveResponse),
      ),
      defineRoute('POST /me/adoptions', ({ user, body, saveResponse }) =>
        mergeGuestByToken(dependencies, user.id, body.token, saveResponse),
      ),
    ],
    periodicTasks: [[600, () => deleteExpiredLinks(db)]],
  };
}
