import * as MatchRepository from '../../match/repository/index.ts';
import type { Feature } from '../feature.ts';
import { createMatchMessages, type MessageDependencies } from './messages.ts';
import { createMatchRoutes, type RouteDependencies } from './routes.ts';

export { createMatchResponse } from './response.ts';

type Dependencies = RouteDependencies & MessageDependencies;

/** Routes and socket messages to create, play and watch a match. */
export const createPlayFeature = (context: Dependencies): Feature => ({
  name: 'play',
  routes: createMatchRoutes(context),
  messages: createMatchMessages(context),
  userData: {
    preventsRemoval: MatchRepository.hasPlayed,
    export: (db, userId) => ({ matches: MatchRepository.readSummaryPages(db, userId) }),
  },
});
