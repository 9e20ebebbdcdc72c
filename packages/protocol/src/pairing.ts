import { z } from 'zod';
import { optionsSchema } from './game-schemas.ts';
import { idSchema, seatSchema, type Seat } from './matches.ts';
import { CLOCKS, DEFAULT_LIVE_CLOCK, LIVE_CLOCKS } from './clocks.ts';
import { BEST_OF } from './tournament-constants.ts';
import { VISIBILITIES } from './constants.ts';

const { targetVp } = optionsSchema.shape;

/** Two searches are paired only if their terms are equal. */
const seekTermsSchema = z.object({ rated: z.boolean(), clock: z.enum(LIVE_CLOCKS), targetVp });
export type SeekTerms = z.infer<typeof seekTermsSchema>;

export const seekRequestSchema = z.object({
  rated: z.boolean().default(false),
  clock: seekTermsSchema.shape.clock.default(DEFAULT_LIVE_CLOCK),
  targetVp: targetVp.default(7),
  opponent: idSchema
    .optional()
    .describe('A user who is searching on these terms, to be paired with at once whatever the ratings'),
});
export type SeekRequest = z.infer<typeof seekRequestSchema>;

/** A search as the lobby lists it. */
export interface ListedSearch extends SeekTerms {
  user: Seat;
}

export const pairingSchema = z.object({
  seek: seekTermsSchema
    .extend({
      waited: z.int().describe('Milliseconds in the queue'),
      delay: z.int().describe('Milliseconds until the search begins, for a player who keeps abandoning'),
    })
    .nullable(),
  match: z
    .string()
    .nullable()
    .describe("The caller's running match on a live clock. Nobody is paired into a second"),
});
export type Pairing = z.infer<typeof pairingSchema>;

export const challengeRequestSchema = z.object({
  user: idSchema,
  rated: z.boolean().default(false),
  clock: z.enum(CLOCKS).default(DEFAULT_LIVE_CLOCK),
  visibility: z.enum(VISIBILITIES).default('private'),
  bestOf: z.literal(BEST_OF).default(1),
  targetVp: targetVp.default(7),
});
export type ChallengeRequest = z.infer<typeof challengeRequestSchema>;

export const challengeSchema = z
  .object({
    id: z.string(),
    from: seatSchema,
    to: seatSchema,
    rated: z.boolean(),
    clock: z.enum(CLOCKS),
    visibility: z.enum(VISIBILITIES),
    bestOf: z.literal(BEST_OF),
    targetVp,
    status: z.enum(['waiting', 'accepted', 'declined']),
    match: z.string().nullable(),
  })
  .meta({ id: 'Challenge' });
export type Challenge = z.infer<typeof challengeSchema>;

export const challengeListSchema = z.object({ challenges: z.array(challengeSchema) });

export const featuredSchema = z.object({ match: z.string().nullable() });
