import { z } from 'zod';
import { sideSchema } from './game-schemas.ts';
import { seatSchema, settingsSchema, summarySchema } from './matches.ts';
import { BEST_OF, SERIES_BREAK_MS } from './tournament-constants.ts';

export const seriesSchema = z
  .object({
    id: z.string(),
    bestOf: z.literal(BEST_OF),
    status: z.enum(['open', 'running', 'finished']),
    settings: settingsSchema,
    players: z.array(
      z.object({
        user: seatSchema,
        wins: z.int(),
        ready: z.boolean().describe('Between two matches: whether this player wants the next one now'),
        nextSide: sideSchema.nullable().describe('Between two matches: the side that comes next'),
      }),
    ),
    winner: z.string().nullable().describe("A user's id, or `bot:<level>`"),
    forfeited: z.boolean().describe('The loser gave up the series, or did not come'),
    matches: z.array(summarySchema).describe('Oldest first'),
    nextIn: z
      .int()
      .nullable()
      .describe(`Milliseconds, of ${SERIES_BREAK_MS}, until the next match starts by itself`),
    tournament: z.string().nullable(),
  })
  .meta({ id: 'Series' });
export type Series = z.infer<typeof seriesSchema>;
