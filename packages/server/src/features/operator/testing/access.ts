import { arrangeBody, arrangePartnerId, type AccessCases } from '../../../testing/access.ts';

export const ACCESS_CASES: AccessCases = {
  'PUT /moderation/announcement': { arrange: arrangeBody({ text: 'Club night on Friday' }) },
  'PUT /moderation/meeting': { arrange: arrangeBody({ weekday: 4, time: '19:00', timeZone: 'UTC' }) },
  'PUT /moderation/webhook': { arrange: ({ owner }) => ({ body: { url: `${owner.url}/api/unused` } }) },
  'GET /moderation/users/:id': { arrange: arrangePartnerId },
};
