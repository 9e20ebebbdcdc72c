/** Infers the top card that the opponent kept on a deck, assuming that they prefer the card with the higher value. */
import { listBits, CARD_COUNT, getOtherSeat, type Seat } from '../engine/cards.ts';
import { setTop } from '../engine/piles.ts';
import { copyPosition, type Position } from '../engine/position.ts';
import { computeRoleValue } from '../search/solver.ts';
import { toRoleBeliefs, ROLE_COUNT, type Beliefs } from '../engine/distributions.ts';
import { RoleEvaluator, type Evaluator } from '../network/evaluator.ts';
import { logistic } from '../network/match-value.ts';

export interface KeptTop {
  readonly deck: Seat;
  /** The card that Recon discarded instead. Without one, IG-88 chose from the whole deck. */
  readonly discarded: number | null;
}

/** The softmax temperature of the opponent's preference, in swings. */
const TEMPERATURE = 0.03;
/** A minimum weight, because the opponent's evaluation may differ from the network's. */
const MIN_WEIGHT = { recon: 0.15, search: 0.03 };

export function withTop(position: Position, deck: Seat, card: number): Position {
  const next = copyPosition(position);
  next.players[deck].deck |= 1 << card;
  setTop(next.players[deck], card);
  return next;
}

/** `position` is the turn that follows the opponent's. */
export function computeTopWeights(
  evaluator: Evaluator,
  position: Position,
  beliefs: Beliefs,
  { deck, discarded }: KeptTop,
): number[] {
  const [values, roles, keeper] = [
    new RoleEvaluator(evaluator, beliefs),
    toRoleBeliefs(beliefs),
    getOtherSeat(position.mover),
  ];
  const evaluateTop = (card: number): number[] => {
    const matrix: number[] = [];
    values.evaluateTurn(withTop(position, deck, card), roles, matrix);
    return [0, 1, 2].map(
      (role) => computeRoleValue(matrix, roles, keeper, role) / (TEMPERATURE * evaluator.swing),
    );
  };
  const cards = listBits(position.players[deck].deck).map((card) => ({ card, worths: evaluateTop(card) }));
  const discardedValues = discarded === null ? null : evaluateTop(discarded);
  const weights = new Array<number>(CARD_COUNT).fill(discardedValues ? MIN_WEIGHT.recon : MIN_WEIGHT.search);
  for (let role = 0; role < ROLE_COUNT; role++) {
    const toBeat =
      discardedValues?.[role] ?? Math.max(...cards.map(({ worths: roleValues }) => roleValues[role] ?? 0));
    for (const { card, worths: roleValues } of cards) {
      const kept = logistic((roleValues[role] ?? 0) - toBeat);
      weights[card] = (weights[card] ?? 0) + (roles[keeper * ROLE_COUNT + role] ?? 0) * kept;
    }
  }
  return weights;
}
