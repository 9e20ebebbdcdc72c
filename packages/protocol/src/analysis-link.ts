/** The content of an analysis board's link. Links are kept by users, so `format` 1 must stay readable. */
import { CARDS, EVENT_IDS, SIDES, STRATEGIES, TURN_LIMIT } from '@evr/game';
import { z } from 'zod';
import { createPerSideSchema, optionsSchema, sideSchema as side } from './game-schemas.ts';

export const MAX_ANALYSIS_COMMENT_LENGTH = 1000;
const MAX_TOKEN_COUNT = 20_000;

const strategy = z.enum(STRATEGIES);
const card = z.enum(CARDS.map(({ id }) => id));
const event = z.enum(EVENT_IDS);
const count = z.int().min(0);
const seed = z.string().max(128);
const visibility = z.enum(['nobody', ...SIDES, 'both', 'all']);

const sideSetupSchema = z.object({
  vp: count,
  influence: count,
  inPlay: z.array(z.object({ id: card, exhausted: z.boolean() })),
  /** Top first. */
  deck: z.array(card),
  discard: z.array(card),
  reserve: z.array(card),
  topKnownTo: visibility,
  usedStrategies: z.array(strategy),
  strategy,
  isStrategyKnown: z.boolean(),
  turns: count.max(TURN_LIMIT + 2),
});

/** The start of a Planning phase, or a turn of a Clash. Planning ignores `turn`, `passed` and each `strategy`. */
const positionSetupSchema = z.object({
  options: optionsSchema,
  phase: z.enum(['planning', 'clash']),
  event,
  balance: side,
  turn: side,
  passed: z.boolean(),
  sides: createPerSideSchema(sideSetupSchema),
  rounds: z.array(
    z.object({
      event,
      winner: side.nullable(),
      totals: createPerSideSchema(count),
      strategies: createPerSideSchema(strategy),
    }),
  ),
  /** Top first. Unplayed events that are not listed follow. */
  eventDeck: z.array(event),
  foresight: z.object({ side, count: count.min(1).max(3) }).nullable(),
  chance: z.object({ seed, entropy: createPerSideSchema(seed), position: count.max(2 ** 31) }),
});

const originSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('match'), options: optionsSchema, seed, entropy: createPerSideSchema(seed) }),
  z.object({ kind: z.literal('puzzle'), seed: count, moves: z.string().max(1024), told: z.boolean() }),
  z.object({ kind: z.literal('setup'), setup: positionSetupSchema }),
]);

const secretEditSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('nextCard'), side, card }),
  z.object({ type: z.literal('nextEvent'), event }),
  z.object({ type: z.literal('strategy'), side, strategy }),
  z.object({ type: z.literal('character'), side, toDeck: card, toReserve: card }),
]);

export const analysisLinkSchema = z.object({
  format: z.literal(1),
  rulesVersion: count,
  origin: originSchema,
  /**
   * The variation tree in preorder. A move's code (0 or more) or an edit adds a child and descends to it, -n ascends
   * n levels, and a string is the current node's comment.
   */
  tokens: z
    .array(z.union([z.int(), z.string().max(MAX_ANALYSIS_COMMENT_LENGTH), secretEditSchema]))
    .max(MAX_TOKEN_COUNT),
  /** The preorder index of the selected node. */
  cursor: count,
  /** The side at the bottom of the table. */
  bottom: side,
  /** The position editor's content, while it is open. It may be impossible. */
  draft: positionSetupSchema.optional(),
});

export type AnalysisLink = z.infer<typeof analysisLinkSchema>;
export type AnalysisOrigin = z.infer<typeof originSchema>;
export type PositionSetup = z.infer<typeof positionSetupSchema>;
export type SideSetup = z.infer<typeof sideSetupSchema>;
export type SecretEdit = z.infer<typeof secretEditSchema>;
