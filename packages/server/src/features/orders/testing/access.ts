import { arrangeRunningMatch, OWNER_ONLY, type AccessCases } from '../../../testing/access.ts';

export const ACCESS_CASES: AccessCases = {
  'GET /matches/:id/orders': { arrange: arrangeRunningMatch, statuses: OWNER_ONLY },
  'PUT /matches/:id/orders': {
    arrange: async (users) => ({ ...(await arrangeRunningMatch(users)), body: { forced: true } }),
    statuses: OWNER_ONLY,
  },
  'DELETE /matches/:id/orders': { arrange: arrangeRunningMatch, statuses: OWNER_ONLY },
};
