/** Seeded bot matches, and paired playouts by `master` to the end of a match. */
import { chooseQuickMove } from '@evr/bots';
import {
  advancePerspectives,
  createPerspectives,
  type MatchRecord,
  type Perspectives,
} from '@evr/bots/coach';
import { analyzeDecision, chooseMasterMove, type InformationState, type Model } from '@evr/bots/master';
import {
  apply,
  copyState,
  createInitialState,
  createSeededRandom,
  getOpponent,
  getWaitingSides,
} from '@evr/game';
import { mapSides, randomFloat, shuffleArray, SIDES, STRATEGIES, viewFor } from '@evr/game';
import type { GameState, MatchOptions, Move, Random, Side, Strategy } from '@evr/game';

/** With no time limit, a seed gives the same match on every machine. */
const MASTER_BUDGET = { work: 0 };

export interface Decision {
  readonly state: GameState;
  readonly perspectives: Perspectives;
  readonly side: Side;
  readonly move: Move;
}

export interface BotMatch extends MatchRecord {
  /** One for each step. */
  readonly decisions: readonly Decision[];
  readonly winner: Side | null;
}

/** Gives both seats new belief trackers, so that a branch does not change those of its match. */
export const resetMemories = ({ seats, open }: Perspectives): Perspectives => ({
  seats: mapSides((side) => ({ ...seats[side], memory: {} })),
  open,
});

/** `master` makes every move but `firstMove` and those of `quickSide`. */
function playToEnd(
  model: Model,
  start: Pick<Decision, 'state' | 'perspectives'>,
  seed: number,
  { firstMove, quickSide }: { firstMove?: Pick<Decision, 'side' | 'move'>; quickSide?: Side },
): BotMatch {
  const [dealRandom, random] = [createSeededRandom(2 * seed), createSeededRandom(2 * seed + 1)];
  const [steps, decisions]: [MatchRecord['steps'][number][], Decision[]] = [[], []];
  let [state, perspectives] = [start.state, resetMemories(start.perspectives)];
  const chooseMove = (seat: InformationState): Move =>
    seat.side === quickSide
      ? chooseQuickMove(seat.view, seat.side, random)
      : chooseMasterMove(model, { ...seat, random, budget: MASTER_BUDGET });
  for (let [waiting] = getWaitingSides(state); waiting; [waiting] = getWaitingSides(state)) {
    const { side, move } =
      steps.length === 0 && firstMove
        ? firstMove
        : { side: waiting, move: chooseMove(perspectives.seats[waiting]) };
    const { state: next, events } = apply(state, side, move, { random: dealRandom });
    steps.push({ side, move, events });
    decisions.push({ state, perspectives, side, move });
    [state, perspectives] = [next, advancePerspectives(perspectives, events)];
  }
  return { options: state.options, steps, decisions, winner: state.result?.winner ?? null };
}

export function playMatch(model: Model, options: MatchOptions, seed: number, quickSide?: Side): BotMatch {
  const start = { state: createInitialState(options, ''), perspectives: createPerspectives({ options }) };
  return playToEnd(model, start, seed, { quickSide });
}

/** Shuffles the cards and events that nobody has seen. */
function shuffleUnseen(original: GameState, random: Random): GameState {
  const state = copyState(original);
  const shuffleFrom = <T>(items: readonly T[], index: number): T[] => [
    ...items.slice(0, index),
    ...shuffleArray(random, items.slice(index)),
  ];
  const { choice, foresight } = state;
  for (const side of SIDES) {
    const owner = state.sides[side];
    const isShown = choice?.source === 'recon' && choice.deck === side;
    owner.deck = shuffleFrom(owner.deck, isShown ? 2 : Number(owner.topKnownTo !== 'nobody'));
  }
  state.eventDeck = shuffleFrom(state.eventDeck, choice?.zone === 'events' ? 3 : (foresight?.count ?? 0));
  return state;
}

/** Replaces the strategy of `side` in `state`, and in that seat's view and history. */
function withStrategy(
  state: GameState,
  perspectives: Perspectives,
  side: Side,
  strategy: Strategy,
): Perspectives {
  state.sides[side].strategy = strategy;
  const seat = perspectives.seats[side];
  const pickIndex = seat.history.findLastIndex((event) => 'strategy' in event && event.side === side);
  const history = seat.history.map((event, index) => (index === pickIndex ? { ...event, strategy } : event));
  return {
    ...perspectives,
    seats: { ...perspectives.seats, [side]: { ...seat, view: viewFor(state, side), history } },
  };
}

/** Outside a Clash, playouts cannot resample a secret pick that the opponent has already made. */
export const supportsPlayouts = ({ state, side }: Decision): boolean =>
  state.phase === 'clash' || state.phase === 'dominance' || !state.sides[getOpponent(side)].picked;

/**
 * For each of `count` deals: the mover's result after `better`, minus that after the decision's move. Each deal has a
 * new order of the decks, and in a Clash a strategy for the opponent that is drawn from the mover's beliefs.
 */
export function playPairs(
  model: Model,
  decision: Decision,
  better: Move,
  count: number,
  seed: number,
): number[] {
  const { side, move } = decision;
  const seat = resetMemories(decision.perspectives).seats[side];
  const isSecret = !seat.view.sides[getOpponent(side)].strategy;
  const beliefs = isSecret
    ? analyzeDecision(model, { ...seat, budget: MASTER_BUDGET }).beliefs?.opponent
    : undefined;
  const random = createSeededRandom(seed);
  return Array.from({ length: count }, (_, index) => {
    const state = shuffleUnseen(decision.state, random);
    let quantile = (index + randomFloat(random)) / count;
    const strategy = beliefs && STRATEGIES.find((item) => (quantile -= beliefs[item]) < 0);
    const perspectives = strategy
      ? withStrategy(state, decision.perspectives, getOpponent(side), strategy)
      : decision.perspectives;
    const pairSeed = random() >>> 1;
    const getResult = (first: Move): number =>
      Number(
        playToEnd(model, { state, perspectives }, pairSeed, { firstMove: { side, move: first } }).winner ===
          side,
      );
    return getResult(better) - getResult(move);
  });
}
