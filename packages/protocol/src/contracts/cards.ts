import { KINDS, STRATEGIES } from '@evr/game';
import { z } from 'zod';
import { sideSchema } from '../game-schemas.ts';
import type { Contracts } from './contract.ts';

const cardSchema = z.object({
  id: z.string(),
  name: z.string(),
  text: z.string().describe('Its effect, in English'),
});

export const cardsContracts = {
  'GET /cards': {
    summary: 'Every resource card, event and strategy, with its numbers',
    access: 'ignored',
    visitors: true,
    response: z.object({
      cards: z.array(
        cardSchema.extend({
          side: sideSchema,
          kind: z.enum([...KINDS, 'character']),
          value: z.int(),
          exhaustedValue: z.int(),
        }),
      ),
      events: z.array(
        cardSchema.extend({ objective: z.int(), capacity: z.int(), vp: z.int(), influence: z.int() }),
      ),
      strategies: z.array(
        cardSchema.extend({ id: z.enum(STRATEGIES), bonus: z.int().describe('Added to the total') }),
      ),
    }),
  },
} as const satisfies Contracts;
