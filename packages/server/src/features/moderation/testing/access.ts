import { arrangePartnerId, type AccessCases } from '../../../testing/access.ts';

export const ACCESS_CASES: AccessCases = {
  'PUT /me/blocks/:id': { arrange: arrangePartnerId },
  'DELETE /me/blocks/:id': { arrange: arrangePartnerId },
  'POST /reports': {
    arrange: ({ owner }) => ({ body: { user: owner.user.id, reason: 'name' } }),
    statuses: { owner: 409 },
  },
  'POST /moderation/users/:id/reset': { arrange: arrangePartnerId },
  'POST /moderation/actions': {
    arrange: ({ owner }) => ({ body: { type: 'mute', hours: 1, user: owner.user.id } }),
  },
};
