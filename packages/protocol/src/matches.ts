import { SIDES } from '@evr/game';
import { z } from 'zod';
import {
  gameEventSchema,
  moveSchema,
  optionsSchema,
  createPerSideSchema,
  proposedMoveSchema,
  resultSchema,
  sideSchema,
  viewSchema,
} from './game-schemas.ts';
import { CLOCKS } from './clocks.ts';
import { BEST_OF } from './tournament-constants.ts';
import { BOT_LEVELS, ENDING_CAUSES, OPPONENTS, ORIGINS, STATUSES, VISIBILITIES } from './constants.ts';
import { ordersSchema } from './orders.ts';

export const idSchema = z.string().regex(/^[A-Za-z0-9]{1,32}$/);

export const settingsSchema = optionsSchema.extend({
  visibility: z.enum(VISIBILITIES),
  opponent: z.enum(OPPONENTS),
  clock: z.enum(CLOCKS),
  rated: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;

const { shape } = settingsSchema;

export const createRequestSchema = z.object({
  side: z.enum([...SIDES, 'random']).default('random'),
  visibility: shape.visibility.default('private'),
  opponent: shape.opponent.default('human'),
  clock: shape.clock.default('none'),
  rated: shape.rated.default(false),
  targetVp: shape.targetVp.default(7),
  reshuffle: shape.reshuffle.default('whenEmpty'),
  bestOf: z.literal(BEST_OF).default(1),
});
export type CreateRequest = z.input<typeof createRequestSchema>;

export const moveRequestSchema = z.object({
  move: proposedMoveSchema,
  version: z.int().nonnegative(),
  key: z.string().max(64).optional(),
  entropy: z
    .string()
    .regex(/^[0-9a-fA-F]{0,64}$/, 'must be up to 64 hex digits')
    .optional(),
});
export type MoveRequest = z.infer<typeof moveRequestSchema>;

export const seatSchema = z
  .object({
    id: z.string().nullable().describe("The user's id; null for a bot"),
    name: z.string(),
    kind: z.enum(['guest', 'account', 'bot', 'deleted']),
    level: z.enum(BOT_LEVELS).optional(),
    rating: z.int().optional().describe("An account's rating"),
    provisional: z.boolean().optional(),
    isBotAccount: z.literal(true).optional().describe('An account that a program plays'),
  })
  .meta({ id: 'Seat' });
export type Seat = z.infer<typeof seatSchema>;

export const clockReadingSchema = z.object({
  remaining: createPerSideSchema(z.int()).describe('Milliseconds left when this was sent'),
  running: z.array(sideSchema),
  pausedFor: z
    .partialRecord(sideSchema, z.int())
    .optional()
    .describe('For a side on vacation: milliseconds until its clock can run again'),
});
export type ClockReading = z.infer<typeof clockReadingSchema>;

/** A row in a list of matches. It holds public facts only. */
export const summarySchema = z.object({
  id: z.string(),
  status: z.enum(STATUSES),
  seats: createPerSideSchema(seatSchema.nullable()),
  settings: settingsSchema,
  result: resultSchema.nullable(),
  createdAt: z.iso.datetime(),
  finishedAt: z.iso.datetime().nullable(),
  restored: z
    .boolean()
    .optional()
    .describe('True if restoring a backup rewound the match. It is then unrated, and can always be aborted'),
  vp: createPerSideSchema(z.int())
    .nullable()
    .optional()
    .describe("Victory points, in a player's lists. Null before the start"),
});
export type MatchSummary = z.infer<typeof summarySchema>;

export const originSchema = z.object({
  type: z.enum(ORIGINS),
  id: z.string().optional().describe('Of the series or the tournament'),
});
export type Origin = z.infer<typeof originSchema>;

export const policySchema = z.object({
  abort: z
    .boolean()
    .describe('Whether it can end with no result before its first Clash. If not, whoever leaves loses'),
  claim: z.boolean().describe('Whether the win can be claimed from a player who has left or stalls'),
  rematch: z.boolean().describe('Whether the players can offer a rematch'),
  noShowMs: z
    .int()
    .nullable()
    .describe('A player who has not picked characters this long after the start forfeits'),
  idleMs: z.int().describe('After this long without a move, whoever owes one forfeits'),
  arranged: z
    .boolean()
    .describe("The players did not choose each other, so blocks and the day's rating limit do not apply"),
});
export type Policy = z.infer<typeof policySchema>;

export const endingSchema = z.object({
  cause: z.enum(ENDING_CAUSES),
  sides: z.array(sideSchema).readonly().describe('Who did it, or who was at fault'),
});
export type Ending = z.infer<typeof endingSchema>;

/** A summary with the fields for a viewer who has a seat in the match. */
export const viewerSummarySchema = summarySchema.required({ vp: true }).extend({
  version: z.int(),
  you: sideSchema,
  yourTurn: z.boolean(),
  round: z.int().describe('0 before the first round'),
  origin: originSchema,
  clock: clockReadingSchema.nullable(),
  noShowIn: z
    .int()
    .optional()
    .describe('Milliseconds until the caller forfeits, unless they pick characters'),
  ending: endingSchema.optional(),
  rematchOfferedBy: sideSchema.nullable(),
});
export type ViewerSummary = z.infer<typeof viewerSummarySchema>;

/** The part of a match that is identical for every caller. */
export const factsSchema = summarySchema.omit({ vp: true }).extend({
  version: z.int(),
  commitment: z.string().describe("SHA-256 of the match's seed"),
  origin: originSchema,
  policy: policySchema,
  ending: endingSchema.optional().describe('Who ended the match and why, unless it was played to its end'),
  clock: clockReadingSchema.nullable(),
  score: createPerSideSchema(z.int()).describe(
    'Matches won in this run of rematches, by whoever now sits on that side',
  ),
  ratings: createPerSideSchema(z.object({ before: z.int(), after: z.int(), provisional: z.boolean() }))
    .optional()
    .describe('What a finished rated match did to the ratings'),
  unrated: z
    .enum(['tooEarly', 'dailyLimit', 'restored', 'botAccount'])
    .optional()
    .describe('Why a finished rated match left the ratings as they were'),
  rematch: z.object({
    offeredBy: sideSchema.nullable(),
    next: z.string().nullable(),
    declinedBy: sideSchema.optional().describe('Until the next offer'),
  }),
});
export type MatchFacts = z.infer<typeof factsSchema>;

const seriesScoreSchema = z.object({
  id: z.string(),
  bestOf: z.literal(BEST_OF),
  wins: z.record(z.string(), z.int()).describe('By user id, or for a bot by `bot:<level>`'),
  winner: z.string().nullable(),
  next: z.string().nullable().describe('The match that follows this one'),
});

export const matchSchema = factsSchema
  .extend({
    you: sideSchema.nullable(),
    rulesVersion: z.int().describe('The version of the rules that the match began with, and keeps'),
    legalMoves: z.array(moveSchema).readonly(),
    view: viewSchema.nullable(),
    orders: ordersSchema
      .optional()
      .describe("The caller's standing orders, if there are any. In responses over HTTP"),
    series: seriesScoreSchema.optional().describe('As the series stands now. In answers over HTTP'),
  })
  .meta({ id: 'Match' });
export type Match = z.infer<typeof matchSchema>;

/** A schema for an integer query parameter in [min, max]. */
const createQueryIntSchema = (min: number, max: number): z.ZodType<number, string> =>
  z.string().regex(/^\d+$/, 'must be a whole number').transform(Number).pipe(z.int().min(min).max(max));

export const pageQuerySchema = z.object({
  limit: createQueryIntSchema(1, Number.MAX_SAFE_INTEGER)
    .transform((limit) => Math.min(limit, 100))
    .default(20)
    .describe('At most 100 are sent'),
  before: idSchema.optional().describe('The id of the last match on the previous page'),
});
export type Page = z.infer<typeof pageQuerySchema>;

/** Offset pagination, for lists with no stable order such as a ranking. Each response has the next page's offset. */
export const offsetQuerySchema = z.object({ offset: createQueryIntSchema(0, 1_000_000).default(0) });
export const nextOffsetSchema = z
  .int()
  .nullable()
  .describe('The `offset` of the next page. Null on the last');

export const listQuerySchema = pageQuerySchema.extend({
  status: z.enum(['open', 'running']).default('open'),
});
export const ownListQuerySchema = pageQuerySchema.extend({
  status: z.enum(['active', 'finished']).default('active'),
});
export const readQuerySchema = z.object({
  after: createQueryIntSchema(0, Number.MAX_SAFE_INTEGER).optional(),
  wait: z
    .literal('rematch')
    .optional()
    .describe('With `after`, wait on a finished match too, until it has a next one'),
});

export const matchListSchema = z.object({ matches: z.array(summarySchema) });

export const ownMatchListSchema = z.object({
  matches: z.array(viewerSummarySchema),
});
export type OwnMatchList = z.infer<typeof ownMatchListSchema>;

export const historySchema = z.object({
  entries: z.array(z.object({ version: z.int(), events: z.array(gameEventSchema) })),
});
export type History = z.infer<typeof historySchema>;

export const presenceSchema = z.object({
  match: z.string(),
  connected: createPerSideSchema(z.boolean()),
  arrived: createPerSideSchema(z.boolean()).describe(
    'Whether the player has been at the table since the match started',
  ),
  claimableIn: createPerSideSchema(z.int().nullable()).describe(
    'For a side that owes a move, and has left or stalls: milliseconds until the other may claim the win',
  ),
  noShowIn: z.int().optional().describe('Milliseconds until whoever has not picked characters forfeits'),
  spectators: z.int(),
});
export type Presence = z.infer<typeof presenceSchema>;
