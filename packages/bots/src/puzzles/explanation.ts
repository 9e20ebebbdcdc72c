/** Selects the reason shown for a graded move, so that it never contradicts the move's grade. */
import {
  ASSAULT_BONUS,
  assertDefined,
  getCardValue,
  getTotal,
  type CardId,
  type Move,
  type Side,
} from '@evr/game';
import type { GradedMove } from './grading.ts';
import { findRefutation, type Verdict } from './refutation.ts';
import type { Decision } from './solution.ts';

const EPSILON = 1e-6;

export type Explanation =
  /**
   * `fitting` of the `count` cards that could be drawn stay within `objective`. With `recoverable`, the move also wins
   * after some that do not. With `insufficient`, it loses after some that do.
   */
  | {
      kind: 'draw';
      fitting: number;
      count: number;
      objective: number;
      caveat: 'recoverable' | 'insufficient' | 'none';
    }
  | { kind: 'knownCard'; card: CardId }
  | { kind: 'verdict'; verdict: Verdict }
  | { kind: 'reply'; moves: readonly Move[] }
  /** No single line refutes the move, so it is compared with `best`. */
  | { kind: 'comparison'; best: GradedMove };

function explainDraw(
  { position: { state } }: Decision,
  graded: GradedMove,
  player: Side,
): Explanation | null {
  const own = state.sides[player];
  const [top] = own.deck;
  if (top && [player, 'both', 'all'].includes(own.topKnownTo))
    return graded.grade === 'mistake' ? null : { kind: 'knownCard', card: top };
  const objective = state.event?.objective ?? 0;
  const remainingValue = objective - getTotal(own) - (own.strategy === 'assault' ? ASSAULT_BONUS : 0);
  const cards = top ? own.deck : own.discard;
  const fitting = cards.filter((card) => getCardValue(card) <= remainingValue).length;
  const fittingFraction = fitting / cards.length;
  const caveat =
    fittingFraction < graded.lowerBound - EPSILON
      ? 'recoverable'
      : fittingFraction > graded.upperBound + EPSILON
        ? 'insufficient'
        : 'none';
  const explanation = { kind: 'draw', fitting, count: cards.length, objective, caveat } as const;
  // A draw that mostly fits, or that can be recovered from, does not explain a mistake.
  const isMisleading =
    graded.grade === 'mistake' &&
    caveat !== 'insufficient' &&
    (caveat === 'recoverable' || fittingFraction > 0.5);
  return isMisleading ? null : explanation;
}

function explainByRefutation(decision: Decision, moveIndex: number, player: Side): Explanation | null {
  const { reply = [], verdict: outcome } = findRefutation(decision.position, player, moveIndex) ?? {};
  // The grade covers every strategy that the opponent may hold, so this one line can still end in a win.
  if (outcome) return outcome.result.winner === player ? null : { kind: 'verdict', verdict: outcome };
  return reply.length > 0 ? { kind: 'reply', moves: reply } : null;
}

/** Returns null only for a move that is neither a mistake nor a draw from the deck. */
export function explainMove(decision: Decision, moveIndex: number, player: Side): Explanation | null {
  const graded = assertDefined(decision.moves[moveIndex], 'a graded move');
  const drawExplanation = graded.move.type === 'play' ? explainDraw(decision, graded, player) : null;
  if (drawExplanation || graded.grade !== 'mistake') return drawExplanation;
  const best = decision.moves.reduce((a, b) => (b.lowerBound > a.lowerBound ? b : a));
  return explainByRefutation(decision, moveIndex, player) ?? { kind: 'comparison', best };
}
