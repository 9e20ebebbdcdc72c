import { arrangeBody, type AccessCases } from '../../../testing/access.ts';

export const ACCESS_CASES: AccessCases = { 'POST /me/vacation': { arrange: arrangeBody({ days: 1 }) } };
