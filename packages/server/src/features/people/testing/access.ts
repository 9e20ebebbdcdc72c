import {
  arrangeBody,
  arrangeOwnerName,
  arrangePartnerId,
  type AccessCases,
} from '../../../testing/access.ts';

export const ACCESS_CASES: AccessCases = {
  'GET /users/:username/relation': { arrange: arrangeOwnerName },
  'PUT /me/friends/:id': { arrange: arrangePartnerId },
  'DELETE /me/friends/:id': { arrange: arrangePartnerId },
  'message online': { arrange: arrangeBody({ follow: true }) },
  'PATCH /me/preferences': { arrange: arrangeBody({ language: 'sv' }) },
};
