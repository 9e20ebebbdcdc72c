import { listQuerySchema, matchListSchema, ownListQuerySchema, ownMatchListSchema } from '../matches.ts';
import { featuredSchema } from '../pairing.ts';
import type { Contracts } from './contract.ts';

export const lobbyContracts = {
  'GET /matches': {
    summary: 'The public matches, newest first',
    access: 'anyone',
    query: listQuerySchema,
    response: matchListSchema,
  },
  'GET /me/matches': {
    summary: "The caller's own matches, newest first",
    access: 'user',
    visitors: true,
    query: ownListQuerySchema,
    response: ownMatchListSchema,
  },
  'GET /featured/replay': {
    summary: 'The recent finished public match most worth watching',
    access: 'ignored',
    response: featuredSchema,
  },
} as const satisfies Contracts;
