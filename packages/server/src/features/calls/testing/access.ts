import { arrangeBody, type AccessCases } from '../../../testing/access.ts';

export const ACCESS_CASES: AccessCases = {
  'PUT /me/calls': { arrange: arrangeBody({ hours: 1 }) },
};
