/** Chooses standing orders for a bot, from its own view only. */
import { chooseQuickMove } from '@evr/bots';
import {
  apply,
  getOpponent,
  getTotal,
  getWaitingSides,
  isSameMove,
  legalMoves,
  resample,
  viewFor,
  type GameState,
  type Move,
  type Random,
  type Side,
  type View,
} from '@evr/game';
import { findOrderedMove, hasReachedCancelTotal, type Orders } from '@evr/protocol';

export interface PlannerOptions {
  /** The number of continuations of the Clash that are sampled. */
  sampleCount: number;
  /** The cost of an ordered move that the bot would not have chosen, in units of one saved move. */
  deviationCost: number;
}

interface Decision {
  state: GameState;
  moves: readonly Move[];
  chosenMove: Move;
}

/** Returns the side's next decisions in one sampled continuation, up to the first that orders could not make. */
function sampleDecisions(view: View, side: Side, random: Random): Decision[] {
  const decisions: Decision[] = [];
  let state = resample(view, side, random);
  while (state.phase === 'clash') {
    const [mover = side] = getWaitingSides(state);
    const moves = legalMoves(state, mover);
    const chosenMove =
      (moves.length === 1 && moves[0]) || chooseQuickMove(viewFor(state, mover), mover, random);
    if (mover === side) decisions.push({ state, moves, chosenMove });
    if (chosenMove.type === 'use' || (mover === side && chosenMove.type === 'ready')) break;
    ({ state } = apply(state, mover, chosenMove, { random }));
  }
  return decisions;
}

function scoreOrders(
  orders: Orders,
  side: Side,
  decisions: readonly Decision[],
  deviationCost: number,
): number {
  let score = 0;
  for (const { state, moves, chosenMove } of decisions) {
    const move = !hasReachedCancelTotal(orders, state, side) && findOrderedMove(orders, state, side, moves);
    if (!move) break;
    if (!isSameMove(move, chosenMove)) return score - deviationCost;
    score++;
  }
  return score;
}

/** Returns the orders that best reproduce the bot's own moves in sampled continuations of the Clash. */
export function planOrders(
  view: View,
  side: Side,
  random: Random,
  { sampleCount, deviationCost }: PlannerOptions,
): Orders {
  let best = { orders: { forced: true } as Orders, score: -Infinity };
  if (view.phase !== 'clash') return best.orders;
  const samples = Array.from({ length: sampleCount }, () => sampleDecisions(view, side, random));
  const listTotals = (owner: Side): number[] =>
    [...new Set(samples.flat().map(({ state }) => getTotal(state.sides[owner])))].sort((a, b) => a - b);
  const opponentTotals = listTotals(getOpponent(side));
  // Candidates come in order of caution, so a tie keeps the orders that make fewer moves in unsampled positions.
  for (const pass of [false, true])
    for (const playBelow of [undefined, ...listTotals(side).map((total) => total + 1)])
      for (const opponentTotal of opponentTotals) {
        const orders = { forced: true, pass, playBelow, cancelAtOpponentTotal: opponentTotal + 1 };
        const score = samples.reduce(
          (sum, decisions) => sum + scoreOrders(orders, side, decisions, deviationCost),
          0,
        );
        if (score > best.score) best = { orders, score };
      }
  return best.score > 0 ? best.orders : { forced: true };
}
