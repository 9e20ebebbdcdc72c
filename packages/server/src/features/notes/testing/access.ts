import { arrangeRunningMatch, OWNER_ONLY, type AccessCases } from '../../../testing/access.ts';

export const ACCESS_CASES: AccessCases = {
  'GET /matches/:id/note': { arrange: arrangeRunningMatch, statuses: OWNER_ONLY },
  'PUT /matches/:id/note': {
    arrange: async (users) => ({ id: (await arrangeRunningMatch(users)).id, body: { text: 'Keep Vader' } }),
    statuses: OWNER_ONLY,
  },
};
