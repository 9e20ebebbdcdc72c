import { lobbyMessageSchema } from '@evr/protocol';
import { defineRoute, type Route } from '../../platform/route.ts';
import { defineMessage, type Message } from '../../platform/sockets/message.ts';
import { findFeaturedReplay } from './featured-replay.ts';
import type { LobbyFeed } from './lobby-feed.ts';
import { listPublicMatches, type ListDependencies } from './public-matches.ts';
import * as MatchRepository from '../../match/repository/index.ts';

export function createLobbyRoutes(context: ListDependencies): Route[] {
  const { storage, heartbeat } = context;
  return [
    defineRoute('GET /matches', async ({ query }) => ({
      matches: await listPublicMatches(context, query.status, query),
    })),
    defineRoute('GET /featured/replay', async () => ({ match: await findFeaturedReplay(storage.db) })),
    defineRoute('GET /me/matches', async ({ user, query }) => {
      const viewer = { userId: user.id, now: heartbeat.now() };
      const matches = await (query.status === 'active'
        ? MatchRepository.listUnfinished(storage.db, viewer, { ...query, order: 'newest' })
        : MatchRepository.listFinished(storage.db, viewer, query));
      return { matches };
    }),
  ];
}

export function createLobbyMessages({ lobby }: { lobby: LobbyFeed }): Message[] {
  return [
    defineMessage('lobby', lobbyMessageSchema, (socket, request, reply) =>
      lobby.setSubscription(socket, request, reply),
    ),
  ];
}
