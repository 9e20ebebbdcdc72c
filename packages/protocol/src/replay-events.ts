/** Schemas for each event type. A replay file is untrusted input, so its events are validated before rendering. */
import { CARDS, EFFECTS, EVENT_IDS, SIDES, STRATEGIES, type GameEvent } from '@evr/game';
import { z } from 'zod';
import { MAX_LIST_LENGTH, createPerSideSchema, resultSchema, sideSchema as side } from './game-schemas.ts';

function createEventShapes(): Record<GameEvent['type'], z.ZodRawShape> {
  const cardIds = CARDS.map(({ id }) => id);
  const card = z.enum(cardIds);
  const event = z.enum(EVENT_IDS);
  const strategy = z.enum(STRATEGIES);
  const createListSchema = <T extends z.ZodType>(item: T): z.ZodArray<T> =>
    z.array(item).max(MAX_LIST_LENGTH);
  const anyIds = createListSchema(z.enum([...cardIds, ...EVENT_IDS, ...STRATEGIES]));
  const count = z.int().min(0).max(99);
  const asker = { source: z.enum([...EFFECTS.keys()]), side };
  const choice = z.union([
    z.strictObject(asker),
    z.object({
      ...asker,
      prompt: z.string(),
      zone: z.string(),
      answers: z.array(z.object({ cards: anyIds.optional(), option: z.string().optional() })),
      shown: anyIds.optional(),
      deck: side.optional(),
    }),
  ]);
  const disclosure = z.object({
    eventDeck: createListSchema(event),
    sides: createPerSideSchema(
      z.object({
        deck: createListSchema(card),
        reserve: createListSchema(card),
        strategy: strategy.nullable(),
      }),
    ),
  });
  return {
    turn: { side },
    strategyAsked: { side, by: side },
    choiceAsked: { choice },
    chose: { side, skipped: z.boolean() },
    charactersPicked: { side, cards: createListSchema(card).optional() },
    balanceMoved: { side },
    roundStarted: {
      round: count,
      event: z.object({ id: event, objective: count, capacity: count, vp: count }),
    },
    clashStarted: {},
    dominanceStarted: {},
    roundDecided: {
      result: z.object({
        event,
        winner: side.nullable(),
        totals: createPerSideSchema(count),
        strategies: createPerSideSchema(strategy),
      }),
      reason: z.enum(['higher', 'tie', 'over', 'bothOver']),
      deceived: z.boolean(),
    },
    tableCleared: {},
    eventsOrdered: { side, events: createListSchema(event).optional() },
    ended: { result: resultSchema, disclosure },
    strategyPicked: { side, by: z.enum([...SIDES, 'chance']), strategy: strategy.optional() },
    strategyLearned: { side, strategy: strategy.optional() },
    strategyShown: { side, strategy },
    strategyDiscarded: { side, strategy },
    strategiesReturned: { side },
    played: { side, card, from: z.enum(['deck', 'discard', 'reserve']) },
    used: { side, card },
    fizzled: { side, card, why: z.enum(['banned', 'noTarget']) },
    exhausted: { side, card },
    readied: { side, card },
    passed: { side },
    discarded: { side, card, from: z.enum(['play', 'deck']) },
    influence: { side, change: z.int().min(-99).max(99) },
    refilled: { side },
    shuffled: { side },
    searched: { side, by: side, depth: z.enum(['top', 'all']) },
    topSeen: { side, by: side, card: card.optional() },
    stacked: { side, card },
    recruited: { side, card: card.optional() },
    retired: { side, from: z.enum(['play', 'discard', 'deck']), card: card.optional() },
  };
}

let schemas: ReadonlyMap<unknown, z.ZodType> | undefined;

function findEventSchema(type: unknown): z.ZodType | undefined {
  schemas ??= new Map(Object.entries(createEventShapes()).map(([name, shape]) => [name, z.object(shape)]));
  return schemas.get(type);
}

const secretSchema = z.object({
  to: side,
  secret: z.looseObject({ type: z.string() }),
  public: z.looseObject({ type: z.string() }),
});

/** Whether a recorded event matches the schema of its `type`. */
export function isWellFormedEvent(event: { type: string }): boolean {
  const matchesSchema = (variant: { type: string }): boolean =>
    findEventSchema(variant.type)?.safeParse(variant).success ?? false;
  if (event.type !== 'secret') return matchesSchema(event);
  const { data } = secretSchema.safeParse(event);
  return data !== undefined && matchesSchema(data.secret) && matchesSchema(data.public);
}
