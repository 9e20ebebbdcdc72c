import { z } from 'zod';
import { idSchema } from '../matches.ts';
import { seasonChangeSchema, seasonListSchema, seasonRequestSchema, seasonSchema } from '../seasons.ts';
import { CHANGES_LIMIT, type Contracts } from './contract.ts';

export const seasonsContracts = {
  'POST /seasons': {
    summary: 'Create a season, which adds up the points of several tournaments',
    access: 'account',
    rateLimit: CHANGES_LIMIT,
    body: seasonRequestSchema,
    status: 201,
    response: seasonSchema,
  },
  'GET /seasons/:id': {
    summary: 'A season, with its tournaments and standings',
    access: 'anyone',
    visitors: true,
    response: seasonSchema,
  },
  'PATCH /seasons/:id': {
    summary: 'Rename a season, change what counts, or finish it. For its creator and moderators',
    access: 'account',
    rateLimit: CHANGES_LIMIT,
    body: seasonChangeSchema,
    response: seasonSchema,
  },
  'POST /seasons/:id/merges': {
    summary:
      "Move the season's results of the guest `user` to the player `into`. For the season's organisers",
    access: 'account',
    rateLimit: CHANGES_LIMIT,
    body: z.object({ user: idSchema, into: idSchema }),
    response: seasonSchema,
  },
  'GET /me/seasons': {
    summary: 'The seasons that the caller organises or has played in, newest first',
    access: 'user',
    response: seasonListSchema,
  },
} as const satisfies Contracts;
