import { arrangeBody, type AccessCases } from '../../../testing/access.ts';
import { createSubscription } from './browser.ts';

/** An address on the node under test, so that a delivery cannot reach another server. */
const getAddress = ({ owner }) => `${owner.url}/api/unused`;
const arrangeEndpoint = (users) => ({ body: { endpoint: getAddress(users) } });
const NOT_FOUND = { guest: 404, other: 404, owner: 404, moderator: 404 };

export const ACCESS_CASES: AccessCases = {
  'POST /me/push': { arrange: (users) => ({ body: createSubscription(getAddress(users)).json }) },
  'DELETE /me/push': { arrange: arrangeEndpoint },
  'POST /me/push/test': { arrange: arrangeEndpoint, statuses: NOT_FOUND },
  'DELETE /me/delivery-failures/:id': { arrange: () => ({ id: 'unknown' }) },
  'PUT /me/webhook': { arrange: (users) => ({ body: { url: getAddress(users) } }) },
  'POST /me/webhook/test': { statuses: NOT_FOUND },
  'PATCH /me/notifications': { arrange: arrangeBody({ kinds: { turn: false } }) },
  'message looking': { arrange: arrangeBody({ on: true }), statuses: { nobody: 401 } },
};
