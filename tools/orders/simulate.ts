/** Plays a slow game between two equal bots, and counts how often the turn passes from one person to the other. */
import { chooseQuickMove } from '@evr/bots';
import {
  apply,
  createInitialState,
  createSeededRandom,
  DEFAULT_OPTIONS,
  getOpponent,
  getWaitingSides,
  isSameMove,
  legalMoves,
  mapSides,
  SIDES,
  viewFor,
  type BySide,
  type GameState,
  type Move,
  type Random,
  type Side,
} from '@evr/game';
import { findOrderedMove, hasReachedCancelTotal, removeClashOrders, type Orders } from '@evr/protocol';
import { planOrders, type PlannerOptions } from './plan-orders.ts';

/** `none` makes every move by hand, `forced` has a slow game's default orders, and `planned` also gives Clash orders. */
export type OrderMode = 'none' | 'forced' | 'planned';

export interface SimulationResult {
  winner: Side | null;
  handOverCount: number;
  orderedMoveCount: number;
  /** Ordered moves that the bot would not have chosen by hand. */
  deviationCount: number;
}

export function simulateMatch(
  seed: number,
  modes: BySide<OrderMode>,
  options: PlannerOptions,
): SimulationResult {
  const plannerRandom = createSeededRandom(-seed);
  const orders = mapSides((side): Orders => ({ forced: modes[side] !== 'none' }));
  const result: SimulationResult = { winner: null, handOverCount: 0, orderedMoveCount: 0, deviationCount: 0 };
  let state: GameState = createInitialState(DEFAULT_OPTIONS, '');
  const moveCounts = mapSides(() => 0);
  // The randomness depends only on move counts, so one seed gives the same match in all modes until a deviation.
  const createRandom = (stream: number, index: number): Random =>
    createSeededRandom((seed * 4 + stream) * 2_048 + index);
  const chooseMove = (side: Side): Move =>
    chooseQuickMove(viewFor(state, side), side, createRandom(SIDES.indexOf(side), moveCounts[side]));
  const findMove = (side: Side): Move | undefined =>
    findOrderedMove(orders[side], state, side, legalMoves(state, side));

  function makeMove(side: Side, move: Move): void {
    ({ state } = apply(state, side, move, {
      random: createRandom(2, moveCounts.empire + moveCounts.rebels),
    }));
    moveCounts[side]++;
    for (const each of SIDES) {
      const isCancelled =
        (move.type === 'use' && each !== side) || hasReachedCancelTotal(orders[each], state, each);
      if (state.phase !== 'clash' || isCancelled) orders[each] = removeClashOrders(orders[each]);
    }
  }

  let visitor: Side = 'empire';
  while (!state.result) {
    const waitingSides = getWaitingSides(state);
    // A visitor decides each move by hand, and gives orders only before they leave.
    const side: Side = waitingSides.includes(visitor) ? visitor : getOpponent(visitor);
    const orderedMove = side === visitor ? undefined : findMove(side);
    if (orderedMove) {
      result.orderedMoveCount++;
      if (!isSameMove(orderedMove, chooseMove(side))) result.deviationCount++;
      makeMove(side, orderedMove);
    } else if (side === visitor) {
      makeMove(side, chooseMove(side));
    } else {
      if (modes[visitor] === 'planned')
        orders[visitor] = planOrders(viewFor(state, visitor), visitor, plannerRandom, options);
      visitor = side;
      result.handOverCount++;
    }
  }
  return { ...result, winner: state.result.winner };
}
