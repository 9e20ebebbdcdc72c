import { z } from 'zod';
import { seatSchema } from './matches.ts';
import { createUserTextSchema } from './text.ts';
import {
  MAX_SEASON_TOURNAMENTS,
  MAX_TOURNAMENT_NAME_LENGTH,
  TOURNAMENT_STATUSES,
} from './tournament-constants.ts';

const bestCountSchema = z
  .int()
  .min(1)
  .max(MAX_SEASON_TOURNAMENTS)
  .nullable()
  .describe("Only this many of each player's best tournaments count. null counts all");

export const seasonRequestSchema = z.object({
  name: createUserTextSchema(MAX_TOURNAMENT_NAME_LENGTH),
  bestCount: bestCountSchema.optional(),
});

export const seasonChangeSchema = seasonRequestSchema.partial().extend({
  finished: z
    .boolean()
    .optional()
    .describe('A finished season awards its trophies, and takes no more tournaments'),
});
export type SeasonChange = z.infer<typeof seasonChangeSchema>;

const seasonSummarySchema = z.object({ id: z.string(), name: z.string(), finished: z.boolean() });
export type SeasonSummary = z.infer<typeof seasonSummarySchema>;

export const seasonListSchema = z.object({
  seasons: z.array(seasonSummarySchema.extend({ organising: z.boolean() })),
});

const seasonStandingSchema = z.object({
  rank: z.int().describe('Players with identical results share a rank'),
  user: seatSchema.extend({ id: z.string() }),
  points: z.number(),
  place: z
    .int()
    .optional()
    .describe('In a finished season, 1, 2 or 3 for a trophy, which only those who played can earn'),
  results: z
    .array(z.object({ points: z.number(), counted: z.boolean() }).nullable())
    .describe('One for each finished tournament, in order; null where the player did not enter'),
});
export type SeasonStanding = z.infer<typeof seasonStandingSchema>;

export const seasonSchema = seasonSummarySchema
  .extend({
    organiser: seatSchema,
    organising: z.boolean().describe('Whether the caller may add tournaments'),
    bestCount: bestCountSchema,
    tournaments: z
      .array(
        z.object({
          id: z
            .string()
            .nullable()
            .describe("null for a private one, except to the season's players and organisers"),
          name: z.string().nullable(),
          status: z.enum(TOURNAMENT_STATUSES),
          at: z.iso.datetime(),
        }),
      )
      .describe('Oldest first, without cancelled ones'),
    standings: z.array(seasonStandingSchema).describe('Best first'),
  })
  .meta({ id: 'Season' });
export type Season = z.infer<typeof seasonSchema>;
