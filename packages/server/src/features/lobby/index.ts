import type { Feature, Services } from '../feature.ts';
import { LobbyFeed } from './lobby-feed.ts';
import { createLobbyMessages, createLobbyRoutes } from './routes.ts';

type Dependencies = Services<'storage' | 'heartbeat' | 'presence' | 'io' | 'reporter'>;

/** The lists of public matches and of a user's own matches. */
export function createLobbyFeature(context: Dependencies): Feature {
  const lobby = new LobbyFeed(context);
  return {
    name: 'lobby',
    routes: createLobbyRoutes(context),
    messages: createLobbyMessages({ lobby }),
    subscriptions: { lobby: () => lobby.invalidate() },
    // Changes to a creator's presence or a user's name publish no `lobby` message, so the feed also polls.
    periodicTasks: [[2, () => lobby.invalidate()]],
  };
}
