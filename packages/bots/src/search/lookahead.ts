/** One-turn expectimax over the search tree with a hand-written evaluation. It needs no model and no beliefs. */
import {
  assertDefined,
  isCharacter,
  STRATEGIES,
  wouldFizzle,
  type Move,
  type Side,
  type View,
} from '@evr/game';
import { FULL_HAND, listBits, toSeat } from '../engine/cards.ts';
import { applyRepick } from '../engine/clash.ts';
import { toAction, toPosition } from '../engine/convert.ts';
import type { Position, Prompt } from '../engine/position.ts';
import { SearchNode, TreeBuilder } from './tree.ts';

/** Returns the searching seat's value at the end of its turn, if it holds the strategy with this index. */
export type EvaluationFunction = (position: Position, strategy: number) => number;

export interface ScoredMove {
  readonly move: Move;
  readonly value: number;
}

/** A regular card whose power has no effect only wastes the turn. A character still changes its value. */
export const isWastedUse = (view: View, side: Side, move: Move): boolean =>
  move.type === 'use' && !isCharacter(move.card) && wouldFizzle(view, side, move.card) !== null;

/** Recon keeps the better of two cards. A known top card is last in `values`, and is always one of the two. */
function computeReconValue(values: readonly number[], probabilities: readonly number[]): number {
  let mean = 0;
  for (const [first, firstProbability] of probabilities.entries()) {
    for (const [second, secondProbability] of probabilities.entries()) {
      const otherValue = values[probabilities.length] ?? values[second] ?? 0;
      mean += firstProbability * secondProbability * Math.max(values[first] ?? 0, otherValue);
    }
  }
  return mean;
}

/** Scores `moves`, which must be legal moves of `side` in a Clash. */
export function scoreByLookahead(
  view: View,
  side: Side,
  moves: readonly Move[],
  evaluate: EvaluationFunction,
): ScoredMove[] {
  const [start, seat] = [toPosition(view), toSeat(side)];
  const strategy = STRATEGIES.findIndex((item) => item === view.sides[side].strategy);

  function evaluateNode({ kind, position, children, probabilities }: SearchNode): number {
    if (kind === 'repick' && position.target === seat) {
      const next = applyRepick(position, strategy);
      return Math.max(...listBits(next.players[seat].hand || FULL_HAND).map((pick) => evaluate(next, pick)));
    }
    if (children.length === 0) return evaluate(position, strategy);
    const values = children.map(evaluateNode);
    if (kind === 'decision') return Math.max(...values);
    if (kind === 'recon') return computeReconValue(values, probabilities);
    return values.reduce((mean, value, index) => mean + value * (probabilities[index] ?? 0), 0);
  }

  return moves.map((move) => {
    if (move.type === 'strategy')
      return { move, value: evaluate(applyRepick(start), STRATEGIES.indexOf(move.strategy)) };
    if (isWastedUse(view, side, move)) return { move, value: -Infinity };
    const root = new SearchNode('decision', start);
    new TreeBuilder().expandDecision(root, start.step as Prompt, [toAction(move, side)], false);
    return { move, value: evaluateNode(assertDefined(root.children[0], 'a child node')) };
  });
}
