import { arrangeOwnerName, type AccessCases } from '../../../testing/access.ts';

export const ACCESS_CASES: AccessCases = {
  'GET /users/:username': { arrange: arrangeOwnerName },
  'GET /users/:username/matches': { arrange: arrangeOwnerName },
};
