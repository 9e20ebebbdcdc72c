import { arrangeBody, type AccessCases } from '../../../testing/access.ts';

export const ACCESS_CASES: AccessCases = {
  'message lobby': { arrange: arrangeBody({ follow: true }) },
};
