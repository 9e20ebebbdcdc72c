import { arrangeBody, type AccessCases } from '../../../testing/access.ts';

const HIDDEN_FROM_OTHERS = { guest: 404, other: 404, moderator: 404 };

const arrangeChallenge = ({ owner, partner }) => partner.post('/challenges', { user: owner.user.id });

export const ACCESS_CASES: AccessCases = {
  'POST /pairing': { arrange: arrangeBody({ rated: true }), statuses: { guest: 403 } },
  'POST /challenges': {
    arrange: ({ owner }) => ({ body: { user: owner.user.id } }),
    statuses: { owner: 409 },
  },
  'POST /challenges/:id/accept': { arrange: arrangeChallenge, statuses: HIDDEN_FROM_OTHERS },
  'DELETE /challenges/:id': { arrange: arrangeChallenge, statuses: HIDDEN_FROM_OTHERS },
};
