import { z } from 'zod';
import { gameEventSchema } from '../game-schemas.ts';
import type { Contracts } from './contract.ts';

export const broadcastContracts = {
  'GET /matches/:id/broadcast': {
    summary:
      "A spectator's events up to the start of the current round, with every strategy face up from its pick",
    access: 'anyone',
    visitors: true,
    response: z.object({ events: z.array(gameEventSchema) }),
  },
} as const satisfies Contracts;
