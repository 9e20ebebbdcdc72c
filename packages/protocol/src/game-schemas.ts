/** zod schemas for the types of the game package. */
import {
  CARDS,
  EVENT_IDS,
  RESULT_REASONS,
  SIDES,
  STRATEGIES,
  TARGET_VPS,
  type GameEvent,
  type Move,
  type View,
} from '@evr/game';
import { z } from 'zod';

// zod compiles schemas with `new Function`, which the Content-Security-Policy reports even when it is caught.
z.config({ jitless: 'document' in globalThis });

export const sideSchema = z.enum(SIDES);
export const createPerSideSchema = <T extends z.ZodType>(schema: T): z.ZodObject<{ empire: T; rebels: T }> =>
  z.object({ empire: schema, rebels: schema });

/** The longest valid list is all of one side's cards, or all events. */
export const MAX_LIST_LENGTH = Math.max(
  EVENT_IDS.length,
  ...SIDES.map((side) => CARDS.filter((card) => card.side === side).length),
);

const id = z.string().max(64);
const ids = z.array(id).max(MAX_LIST_LENGTH).readonly();
const strategy = z.enum(STRATEGIES);
const answer = z.object({
  cards: ids.optional(),
  option: z.enum(['skip', 'play', 'shuffle', ...SIDES]).optional(),
});

const plainMoves = [
  z.object({ type: z.literal('characters'), cards: z.array(id).length(4).readonly() }),
  z.object({ type: z.literal('strategy'), side: sideSchema, strategy }),
  z.object({ type: z.literal('play') }),
  z.object({ type: z.literal('pass') }),
  z.object({ type: z.literal('use'), card: id }),
  z.object({ type: z.literal('ready'), card: id }),
] as const;

export const moveSchema: z.ZodType<Move> = z
  .discriminatedUnion('type', [...plainMoves, answer.extend({ type: z.literal('choose') })])
  .meta({ id: 'Move' });

/** Accepts any string as `option`, so that an option that is not offered fails as `illegal` and not as `malformed`. */
export const proposedMoveSchema = z.discriminatedUnion('type', [
  ...plainMoves,
  z.object({ type: z.literal('choose'), cards: ids.optional(), option: id.optional() }),
]);

export const optionsSchema = z.object({
  targetVp: z.literal(TARGET_VPS),
  reshuffle: z.enum(['whenEmpty', 'everyRound']),
});

export const resultSchema = z.object({ winner: sideSchema.nullable(), reason: z.enum(RESULT_REASONS) });

const publicChoice = z.object({ source: id, side: sideSchema });

const ownChoice = publicChoice.extend({
  prompt: id,
  zone: z.enum(['play', 'deck', 'discard', 'reserve', 'owned', 'strategies', 'events', 'none']),
  answers: z.array(answer),
  shown: ids.optional(),
  deck: sideSchema.optional(),
  ordered: z.boolean().optional(),
});

const sideView = z
  .object({
    vp: z.int(),
    influence: z.int(),
    total: z.int(),
    inPlay: z.array(z.object({ id, value: z.int(), exhausted: z.boolean() })),
    deckCount: z.int(),
    reserveCount: z.int(),
    deckCards: ids.nullable(),
    knownTop: id.nullable(),
    discard: ids,
    usedStrategies: z.array(strategy),
    picked: z.boolean(),
    strategy: strategy.nullable(),
    reserve: ids.nullable(),
    turns: z.int(),
    asked: z
      .union([
        z.object({ kind: z.enum(['characters', 'turn', 'choose']) }),
        z.object({ kind: z.literal('strategy'), side: sideSchema }),
      ])
      .nullable(),
  })
  .meta({ id: 'SideView' });

export const viewSchema: z.ZodType<View> = z
  .object({
    options: optionsSchema,
    phase: z.enum(['setup', 'planning', 'clash', 'dominance', 'over']),
    round: z.int(),
    waitingFor: z.array(sideSchema),
    choice: z.union([ownChoice, publicChoice]).nullable(),
    balance: sideSchema.nullable(),
    knownEvents: ids,
    event: z.object({ id, objective: z.int(), capacity: z.int(), vp: z.int() }).nullable(),
    turn: sideSchema.nullable(),
    passed: z.boolean(),
    sides: createPerSideSchema(sideView),
    rounds: z.array(
      z.object({
        event: id,
        winner: sideSchema.nullable(),
        totals: createPerSideSchema(z.int()),
        strategies: createPerSideSchema(strategy),
      }),
    ),
    result: resultSchema.nullable(),
  })
  .meta({ id: 'View' });

/** Later versions may add types and fields, so only `type` is validated. docs/programmers/socket-api.md lists the events. */
export const gameEventSchema = z
  .looseObject({ type: id })
  .meta({ id: 'Event' }) as unknown as z.ZodType<GameEvent>;
