/** The figures of the analysis board. Each is computed from one side's knowledge. */
import {
  eventsFor,
  getOpponent,
  isSameMove,
  createInitialView,
  legalMoves,
  mapSides,
  SIDES,
  viewFor,
  type BySide,
  type GameEvent,
  type GameState,
  type Move,
  type RecordedEvent,
  type Side,
} from '@evr/game';
import { createTrackerAt } from '../beliefs/sync-tracker.ts';
import type { BeliefTracker } from '../beliefs/tracker.ts';
import { toSeat } from '../engine/cards.ts';
import type { Model } from '../network/model.ts';
import { analyzeDecision, estimateWinProbability, toStrategyRecord } from '../agents/analyze.ts';
import type { StrategyProbabilities } from '../search/types.ts';
import { computePlanningMatrix, computeRepickMatrix, type PickMatrix } from './pick-matrix.ts';

export type { PickMatrix };

export interface BoardQuery {
  readonly state: GameState;
  /** The events that led to `state`. */
  readonly events: readonly RecordedEvent[];
  /** The state before `events`: an unpicked Planning phase or a Clash turn. Undefined if they begin with the match. */
  readonly start?: GameState;
  /** A side that is to move, unless the match is over. */
  readonly side: Side;
  /** The search budget, in evaluated positions. */
  readonly work: number;
}

export interface BoardMove {
  readonly move: Move;
  readonly winProbability: number;
  /** The probability that `master` makes this move. */
  readonly frequency: number;
  /** The best answers to the choices that follow, until a hidden card is revealed. */
  readonly followUp: readonly Move[];
}

export interface BoardEvaluation {
  /** For the query's side. */
  readonly winProbability: number;
  /** Every legal move, the best first. */
  readonly moves: readonly BoardMove[];
  /** In a Clash: for each side, what its opponent believes about its strategy. */
  readonly beliefs: BySide<StrategyProbabilities> | null;
  /** The pending strategy picks, or else those that began the Clash. */
  readonly picks: PickMatrix | null;
  /** Whether a larger `work` can change the result. */
  readonly isRefinable: boolean;
}

/** The events that tell a tracker who knows the secrets of `start`, and whose turn it is. */
function listStartEvents({ sides, turn }: GameState): GameEvent[] {
  const events: GameEvent[] = [];
  for (const side of SIDES) {
    const { strategy, strategyKnownTo, topKnownTo } = sides[side];
    if (strategy && strategyKnownTo === 'both') events.push({ type: 'strategyShown', side, strategy });
    for (const by of SIDES)
      if ([by, 'both', 'all'].includes(topKnownTo)) events.push({ type: 'topSeen', side, by });
  }
  return turn ? [...events, { type: 'turn', side: turn }] : events;
}

/** Returns the tracker of `side` after `events`, and the history that it has observed. */
function trackEvents(
  model: Model,
  { state, start, events, work }: BoardQuery,
  side: Side,
): [BeliefTracker, GameEvent[]] {
  const view = start ? viewFor(start, side) : createInitialView(state.options, side);
  // The `turn` event of `listStartEvents` counts this turn again.
  if (view.turn) view.sides[view.turn].turns--;
  const history = [...(start ? listStartEvents(start) : []), ...eventsFor(events, side)];
  const tracker = createTrackerAt(model, side, view);
  tracker.budget = { work, deadline: Infinity };
  tracker.observeHistory(history);
  return [tracker, history];
}

function computePicks(model: Model, query: BoardQuery, tracker: BeliefTracker): PickMatrix | null {
  const { state, events, side } = query;
  if (state.phase === 'planning')
    return computePlanningMatrix(tracker, tracker.getKnownStrategies(tracker.getPosition()));
  if (state.phase !== 'clash') return null;
  if (state.sides[side].asked?.kind === 'strategy') return computeRepickMatrix(tracker);
  const clashIndex = events.findLastIndex(({ type }) => type === 'clashStarted');
  if (clashIndex < 0) return null;
  const [planningTracker] = trackEvents(model, { ...query, events: events.slice(0, clashIndex) }, side);
  return computePlanningMatrix(planningTracker, [null, null]);
}

export function evaluateBoard(model: Model, query: BoardQuery): BoardEvaluation {
  const { state, side, work } = query;
  const view = viewFor(state, side);
  if (legalMoves(view, side).length === 0) {
    const winProbability = estimateWinProbability(model, { side, view, history: [], budget: { work } });
    return { winProbability, moves: [], beliefs: null, picks: null, isRefinable: false };
  }
  const [tracker, history] = trackEvents(model, query, side);
  const { value, moves, turns } = analyzeDecision(model, {
    side,
    view,
    history,
    budget: { work },
    memory: { tracker },
  });
  const isClashDecision = state.phase === 'clash' && SIDES.every((each) => state.sides[each].picked);
  const getBelief = (owner: Side): StrategyProbabilities => {
    const [observer] = owner === side ? trackEvents(model, query, getOpponent(side)) : [tracker];
    return toStrategyRecord(observer.beliefs[toSeat(owner)]);
  };
  return {
    winProbability: value,
    moves: moves.map(({ move, value: winProbability, probability }) => ({
      move,
      winProbability,
      frequency: probability,
      followUp: turns.find(({ moves: [first] }) => first && isSameMove(first, move))?.moves.slice(1) ?? [],
    })),
    beliefs: isClashDecision ? mapSides(getBelief) : null,
    picks: computePicks(model, query, tracker),
    isRefinable: isClashDecision,
  };
}
