import { offsetQuerySchema, pageQuerySchema } from '../matches.ts';
import { leaderboardSchema, profileMatchesSchema, profileSchema } from '../profiles.ts';
import type { Contracts } from './contract.ts';

export const ratingsContracts = {
  'GET /users/:username': {
    summary: "An account's rating, graph and record",
    access: 'ignored',
    response: profileSchema,
  },
  'GET /users/:username/matches': {
    summary: "An account's finished matches, the last to end first. Only their owner gets the private ones",
    access: 'anyone',
    query: pageQuerySchema,
    response: profileMatchesSchema,
  },
  'GET /leaderboard': {
    summary: 'Active players, 100 at a time: the established, and then the provisional',
    access: 'ignored',
    query: offsetQuerySchema,
    response: leaderboardSchema,
  },
  'GET /bots/leaderboard': {
    summary: 'The same for bot accounts, whose ratings come from matches against each other',
    access: 'ignored',
    query: offsetQuerySchema,
    response: leaderboardSchema,
  },
} as const satisfies Contracts;
