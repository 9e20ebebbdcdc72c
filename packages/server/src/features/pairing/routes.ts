import { defineRoute, type Route } from '../../platform/route.ts';

import type { ChallengeService } from './challenges.ts';
import type { FeaturedMatchCache } from './featured.ts';
import type { PairingQueue } from './queue.ts';

interface Dependencies {
  queue: PairingQueue;
  challenges: ChallengeService;
  featured: FeaturedMatchCache;
}

export function createPairingRoutes({ queue, challenges, featured }: Dependencies): Route[] {
  return [
    defineRoute('POST /pairing', ({ user, body }) => queue.startSearch(user, body)),
    defineRoute('GET /pairing', ({ user }) => queue.getPairing(user)),
    defineRoute('DELETE /pairing', ({ user }) => queue.cancelSearch(user)),
    defineRoute('POST /challenges', ({ user, body, createOnce }) =>
      challenges.createChallenge(user, body, createOnce),
    ),
    defineRoute('GET /challenges', async ({ user }) => ({
      challenges: await challenges.listChallenges(user),
    })),
    defineRoute('POST /challenges/:id/accept', ({ params, user }) =>
      challenges.acceptChallenge(params.id, user),
    ),
    defineRoute('DELETE /challenges/:id', ({ params, user }) => challenges.dismissChallenge(params.id, user)),
    defineRoute('GET /featured', async () => ({ match: await featured.getMatchId() })),
  ];
}
