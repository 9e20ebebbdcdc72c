/** The possible outcomes of a Play, computed from one player's view. */
import { ASSAULT_BONUS, getCardValue, type CardId, type Side, type View } from '@evr/game';

export interface Outcome {
  /** Includes the player's own Direct Assault bonus. */
  readonly total: number;
  readonly cards: number;
  readonly over: boolean;
}

export interface Odds {
  /** Sorted by ascending `total`. */
  readonly outcomes: readonly Outcome[];
  /** `cards` is the number of equally likely draws, and `over` the number that exceed the objective. */
  readonly cards: number;
  readonly over: number;
  readonly basis: 'top' | 'deck' | 'reshuffle';
}

/** The Direct Assault bonus of `side`, or 0 if its strategy is different or hidden in `view`. */
export const getAssaultBonus = (view: View, side: Side): number =>
  view.sides[side].strategy === 'assault' ? ASSAULT_BONUS : 0;

export const isOver = (view: View, side: Side): boolean =>
  view.event !== null && view.sides[side].total + getAssaultBonus(view, side) > view.event.objective;

function getPossibleDraws(view: View, side: Side): [Odds['basis'], readonly CardId[] | null] {
  const { knownTop, deckCount, deckCards, discard } = view.sides[side];
  if (knownTop) return ['top', [knownTop]];
  return deckCount === 0 ? ['reshuffle', discard] : ['deck', deckCards];
}

export function computePlayOdds(view: View, side: Side): Odds | null {
  const [basis, cards] = getPossibleDraws(view, side);
  if (!view.event || !cards?.length) return null;
  const { objective } = view.event;
  const totals = cards.map(
    (card) => view.sides[side].total + getAssaultBonus(view, side) + getCardValue(card),
  );
  const outcomes = [...new Set(totals)]
    .sort((a, b) => a - b)
    .map((total) => ({
      total,
      cards: totals.filter((item) => item === total).length,
      over: total > objective,
    }));
  return { outcomes, cards: cards.length, over: totals.filter((total) => total > objective).length, basis };
}
