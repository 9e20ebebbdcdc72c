import { z } from 'zod';
import { createPerSideSchema, sideSchema } from './game-schemas.ts';
import { nextOffsetSchema, summarySchema } from './matches.ts';

export const tallySchema = z.object({ wins: z.int(), losses: z.int(), draws: z.int() });
export type Tally = z.infer<typeof tallySchema>;

const rankedSchema = z.object({ id: z.string(), name: z.string(), rating: z.int(), ratedMatches: z.int() });

export const profileSchema = rankedSchema.extend({
  provisional: z.boolean(),
  createdAt: z.iso.datetime(),
  moderator: z.boolean(),
  isBotAccount: z.literal(true).optional().describe('An account that a program plays'),
  closed: z.boolean(),
  online: z.boolean(),
  record: createPerSideSchema(tallySchema).describe('Matches against people, rated or not'),
  graph: z
    .array(
      z.object({
        match: z.int().describe('How many rated matches by then'),
        rating: z.int(),
        at: z.iso.datetime(),
      }),
    )
    .describe('The rating over time, oldest first, in at most 100 evenly spaced points'),
});
export type Profile = z.infer<typeof profileSchema>;

export const profileMatchesSchema = z.object({
  matches: z.array(
    summarySchema.required({ vp: true }).extend({
      side: sideSchema.describe("The side of the profile's owner"),
      ratingChange: z.int().nullable(),
    }),
  ),
});
export type ProfileMatches = z.infer<typeof profileMatchesSchema>;

export const leaderboardSchema = z.object({
  players: z.array(rankedSchema),
  provisional: z
    .array(rankedSchema)
    .describe('Active players with no established rating, who follow the established'),
  next: nextOffsetSchema,
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;
