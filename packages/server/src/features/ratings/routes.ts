import { defineRoute, type Route } from '../../platform/route.ts';
import type { Services } from '../feature.ts';
import { readLeaderboard } from './leaderboard.ts';
import { getProfile, listMatches } from './profiles.ts';

export function createProfileRoutes(dependencies: Services<'storage' | 'heartbeat'>): Route[] {
  return [
    defineRoute('GET /users/:username', ({ params }) => getProfile(dependencies, params.username)),
    defineRoute('GET /users/:username/matches', ({ params, user, query }) =>
      listMatches(dependencies, params.username, user, query),
    ),
    defineRoute('GET /leaderboard', ({ query }) =>
      readLeaderboard(dependencies.storage.db, query.offset, false),
    ),
    defineRoute('GET /bots/leaderboard', ({ query }) =>
      readLeaderboard(dependencies.storage.db, query.offset, true),
    ),
  ];
}
