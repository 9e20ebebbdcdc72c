import { arrangeBody, GUEST_ONLY, type AccessCases } from '../../../testing/access.ts';

export const ACCESS_CASES: AccessCases = {
  'POST /me/invitations': { arrange: arrangeBody({ invite: 'code' }) },
  'PATCH /me': { arrange: arrangeBody({ name: 'New name' }), statuses: GUEST_ONLY },
};
