import { arrangeRunningMatch, type AccessCases } from '../../../testing/access.ts';

export const ACCESS_CASES: AccessCases = { 'GET /matches/:id/broadcast': { arrange: arrangeRunningMatch } };
