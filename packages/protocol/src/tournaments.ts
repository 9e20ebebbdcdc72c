import { z } from 'zod';
import { chatLineSchema } from './chat.ts';
import { MAX_NAME_LENGTH } from './constants.ts';
import { createPerSideSchema } from './game-schemas.ts';
import { idSchema, pageQuerySchema, seatSchema, settingsSchema } from './matches.ts';
import { createUserTextSchema } from './text.ts';
import {
  BEST_OF,
  DEFAULT_PAUSE_SECONDS,
  DEFAULT_ROUND_MINUTES,
  ENTRANT_STATUSES,
  MAX_PAUSE_SECONDS,
  MAX_SWISS_ROUNDS,
  MAX_TOURNAMENT_NAME_LENGTH,
  PAIRING_OUTCOMES,
  TOURNAMENT_FORMATS,
  TOURNAMENT_STATUSES,
} from './tournament-constants.ts';

const { shape } = settingsSchema;

/** ISO 8601 also allows a time with no seconds, and an offset such as +0100. */
const dateTimeSchema = z
  .string()
  .overwrite((text) => text.replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))
  .pipe(
    z.iso.datetime({ offset: true, error: 'must be a time with its zone, such as 2030-05-04T19:00+02:00' }),
  );

export const tournamentRequestSchema = z.object({
  name: createUserTextSchema(MAX_TOURNAMENT_NAME_LENGTH),
  format: z.enum(TOURNAMENT_FORMATS),
  rounds: z
    .int()
    .min(1)
    .max(MAX_SWISS_ROUNDS)
    .optional()
    .describe('For Swiss. Without it, the size of the field decides'),
  pause: z
    .number()
    .min(0)
    .max(MAX_PAUSE_SECONDS)
    .default(DEFAULT_PAUSE_SECONDS)
    .describe('Seconds between two rounds'),
  startsAt: dateTimeSchema
    .optional()
    .describe('An ISO 8601 time with its zone. Without it, the organiser starts'),
  clock: shape.clock.default('steady'),
  bestOf: z.literal(BEST_OF).default(1),
  rated: shape.rated.default(false),
  visibility: shape.visibility.default('private'),
  targetVp: shape.targetVp.default(7),
  overTheBoard: z
    .boolean()
    .default(false)
    .describe('Played with real cards: no matches start, and results are reported'),
  roundMinutes: z
    .int()
    .min(0)
    .max(600)
    .default(DEFAULT_ROUND_MINUTES)
    .describe('The round clock over the board, which forfeits nobody. 0 for none'),
  season: idSchema.optional(),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[A-Za-z0-9]{2,8})?$/)
    .optional()
    .describe("Of the webhook's messages and the link's preview"),
});
export const newTournamentSchema = tournamentRequestSchema.extend({
  copyOf: idSchema
    .optional()
    .describe("Takes over the co-organisers and the webhook of one of the caller's tournaments"),
});
export type TournamentRequest = z.input<typeof tournamentRequestSchema>;
export type TournamentOptions = z.output<typeof tournamentRequestSchema>;

const standingSchema = z.object({
  rank: z.int(),
  user: seatSchema.extend({ id: z.string() }),
  points: z.number(),
  buchholz: z.number().describe("The sum of the opponents' points; in a Swiss, adjusted for unplayed rounds"),
  sonnebornBerger: z.number().describe('The points of beaten opponents, and half those of drawn ones'),
  seed: z.int().describe('1 for the highest rating at the start'),
  status: z.enum(ENTRANT_STATUSES),
  place: z.int().optional().describe('1, 2 or 3 on the podium, which only those who played can reach'),
  unclaimed: z.literal(true).optional().describe('Entered by an organiser, with no device'),
});
export type TournamentStanding = z.infer<typeof standingSchema>;

const decisionSchema = z.object({
  winner: z.string().nullable().describe('null until decided, and when neither player has won'),
  outcome: z.enum(PAIRING_OUTCOMES).nullable().describe('null until decided'),
});
export type PairingDecision = z.infer<typeof decisionSchema>;

const pairingSchema = decisionSchema.extend({
  round: z.int(),
  table: z.int(),
  players: z.array(z.string()).describe('The first begins as the Empire. A bye has one player'),
  match: z.string().nullable().describe('The newest match at this table; null if none was played'),
  series: z.string().nullable(),
  reports: z
    .array(z.object({ by: z.string(), winner: z.string().nullable() }))
    .optional()
    .describe(
      "Over the board: the players' reports, until an organiser sets the result. Two that differ are a dispute",
    ),
});
export type TournamentPairing = z.infer<typeof pairingSchema>;

const correctionSchema = z.object({
  round: z.int(),
  table: z.int(),
  players: z.array(z.string()),
  before: decisionSchema,
  after: decisionSchema,
  at: z.iso.datetime(),
});
export type TournamentCorrection = z.infer<typeof correctionSchema>;

export const tournamentSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  format: z.enum(TOURNAMENT_FORMATS),
  status: z.enum(TOURNAMENT_STATUSES),
  organiser: seatSchema,
  entrants: z.int(),
  round: z.int().describe('0 before the start'),
  rounds: z.int().describe('As planned for the field as it is now. Fixed at the start'),
  pause: z.number(),
  startsAt: z.iso.datetime().nullable(),
  clock: shape.clock,
  bestOf: z.literal(BEST_OF),
  rated: shape.rated,
  visibility: shape.visibility,
  targetVp: shape.targetVp,
  overTheBoard: z.boolean(),
  season: z.string().nullable(),
});
export type TournamentSummary = z.infer<typeof tournamentSummarySchema>;

export const tournamentSchema = tournamentSummarySchema
  .extend({
    version: z.int().describe('Grows with every change'),
    coOrganisers: z.array(seatSchema.extend({ id: z.string() })),
    seasonName: z.string().nullable(),
    requestedRounds: z.int().nullable().describe('`rounds` as the organiser gave it'),
    roundMinutes: z.int(),
    roundEndsAt: z.iso.datetime().nullable().describe('Over the board, while a round is being played'),
    paused: z.boolean().describe('No round is paired until the organiser resumes'),
    nextRoundAt: z.iso.datetime().nullable(),
    noShowSeconds: z.int().describe('How long a player has to come to their table'),
    standings: z.array(standingSchema).describe('Best first'),
    pairings: z.array(pairingSchema),
    corrections: z.array(correctionSchema),
    webhook: z.boolean().describe('Whether pairings and results are posted to a webhook'),
  })
  .meta({ id: 'Tournament' });
export type Tournament = z.infer<typeof tournamentSchema>;

export const tournamentQuerySchema = z.object({
  pairings: z.enum(['all', 'latest']).default('all').describe('`latest` leaves out the earlier rounds'),
});

export const tournamentListQuerySchema = pageQuerySchema.extend({
  status: z.enum(['active', 'finished']).default('active'),
});
export const tournamentListSchema = z.object({ tournaments: z.array(tournamentSummarySchema) });

const liveTableSchema = z.object({
  table: z.int(),
  match: z.string(),
  seats: createPerSideSchema(z.string()).describe('User ids'),
  vp: createPerSideSchema(z.int()),
  wins: z.record(z.string(), z.int()).nullable().describe('In a series, by user id'),
});
export type LiveTable = z.infer<typeof liveTableSchema>;

export const tournamentLiveSchema = z.object({
  version: z.int(),
  round: z.int(),
  lastChatLine: z.string().nullable().describe('Its id'),
  tables: z.array(liveTableSchema),
  now: z.iso.datetime().describe("The server's clock, for countdowns"),
});
export type TournamentLive = z.infer<typeof tournamentLiveSchema>;

export const tournamentMessageSchema = z.object({
  tournament: idSchema,
  cursor: z.object({ feed: idSchema, index: z.int().min(0) }).optional(),
});

export const correctionRequestSchema = z.object({
  round: z.int().min(1),
  table: z.int().min(1),
  winner: idSchema.nullable().describe('null for a draw'),
});

export const resultRequestSchema = correctionRequestSchema.extend({
  forfeit: z
    .boolean()
    .default(false)
    .describe('For organisers: the loser did not come, or with no winner, neither did'),
});
export type ResultRequest = z.infer<typeof resultRequestSchema>;

export const swapRequestSchema = z.object({ round: z.int().min(1), players: z.array(idSchema).length(2) });

export const entrantRequestSchema = z.object({ name: createUserTextSchema(MAX_NAME_LENGTH) });
export const entrantResponseSchema = z.object({ user: seatSchema.extend({ id: z.string() }) });
export const claimSchema = z.object({ code: z.string().max(100) });

export const tournamentWebhookSchema = z.object({ url: z.string().describe('https, on a public host') });

export const removalRequestSchema = z.object({ user: idSchema });

export const tournamentChatLineSchema = chatLineSchema.omit({ match: true });
export type TournamentChatLine = z.infer<typeof tournamentChatLineSchema>;
export const tournamentChatSchema = z.object({ lines: z.array(tournamentChatLineSchema) });

const trophySchema = z.object({
  place: z.int().describe('1, 2 or 3'),
  entrants: z.int(),
  at: z.iso.datetime(),
  name: z.string().nullable().describe('null for a private tournament'),
  tournament: z.string().nullable().describe('null for a private tournament, and for a season'),
  season: z.string().nullable().optional().describe("Present for a season's trophy; null for a private one"),
});
export type Trophy = z.infer<typeof trophySchema>;
export const trophyListSchema = z.object({ trophies: z.array(trophySchema) });
