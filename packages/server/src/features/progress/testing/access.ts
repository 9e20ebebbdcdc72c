import type { AccessCases } from '../../../testing/access.ts';

const arrangeOwnerId = ({ owner }) => ({ id: owner.user.id });

export const ACCESS_CASES: AccessCases = {
  'GET /players/:id/portrait': { arrange: arrangeOwnerId },
  'GET /players/:id/showcase': { arrange: arrangeOwnerId },
};
