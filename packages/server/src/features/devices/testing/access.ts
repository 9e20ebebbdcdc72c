import { GUEST_ONLY, type AccessCases } from '../../../testing/access.ts';
import { createTestGuest } from '../../../testing/client.ts';

const arrangeDeviceLink = async (_users, node) => ({
  body: await (await createTestGuest(node.url)).post('/me/device-link'),
});

export const ACCESS_CASES: AccessCases = {
  'POST /me/device-link': { statuses: GUEST_ONLY },
  'POST /device-links/owner': { arrange: arrangeDeviceLink },
  'POST /device-links/login': { arrange: arrangeDeviceLink },
  'POST /me/adoptions': {
    arrange: async (_users, node) => ({ body: { token: (await createTestGuest(node.url)).token } }),
  },
};
