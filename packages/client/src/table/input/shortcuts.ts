/** The rules of the shortcuts that save taps. They are pure, and `useControls` holds their state. */
import {
  apply,
  ASSAULT_BONUS,
  createSeededRandom,
  getOpponent,
  legalMoves,
  resample,
  type CardId,
  type Move,
  type Side,
  type View,
} from '@evr/game';
import { getAssaultBonus, isOver } from '../help/odds.ts';
import { getMoveWarning } from '../help/warnings.ts';
import { getPickButtons, type CardPick } from './pick.ts';

export type ChooseMove = Extract<Move, { type: 'choose' }>;

/**
 * The answers that can be given together with the use of `card`: a deck, or one card in play. Empty if the use has a
 * warning, or if its choice depends on hidden cards.
 */
export function getFollowUps(view: View, side: Side, card: CardId): ChooseMove[] {
  const use = { type: 'use', card } as const;
  if (getMoveWarning(view, side, use)) return [];
  const random = createSeededRandom(0);
  const { state, events } = apply(resample(view, side, random), side, use, { random });
  if (!state.choice || state.choice.shown || events.some(({ type }) => type === 'discarded')) return [];
  const answers = legalMoves(state, side).filter((move) => move.type === 'choose');
  if (answers.every(({ option }) => option === 'empire' || option === 'rebels')) return answers;
  const hasOneTarget = state.choice.zone === 'play' && answers.every(({ cards = [] }) => cards.length <= 1);
  return hasOneTarget ? answers.filter(({ cards }) => cards?.length === 1) : [];
}

/** Whether hitting `target` cannot hurt `side`: it is an opposing card, and the opponent is not over the objective. */
export function isSafeTarget(view: View, side: Side, target: CardId): boolean {
  const opponent = getOpponent(side);
  return !isOver(view, opponent) && view.sides[opponent].inPlay.some(({ id }) => id === target);
}

/** The move that `selected` completes, unless there are several, or selecting more cards would give another. */
export function findCompletedMove(pick: CardPick, selected: readonly string[]): Move | undefined {
  const isExtensible = pick.offers.some(
    ({ cards = [] }) => cards.length > selected.length && selected.every((id) => cards.includes(id)),
  );
  const moves = getPickButtons(pick, selected).flatMap(({ option, move }) =>
    move && option !== 'skip' ? [move] : [],
  );
  return selected.length > 0 && !isExtensible && moves.length === 1 ? moves[0] : undefined;
}

/**
 * A queued pass stays valid while this key is unchanged: the player's own cards and strategy, and whether the opponent
 * is over, ahead, level, within reach by a hidden Direct Assault, or further behind.
 */
export function getQueuedPassKey(view: View, side: Side): string {
  const opponent = getOpponent(side);
  const { inPlay, total, strategy } = view.sides[side];
  const lead = total + getAssaultBonus(view, side) - view.sides[opponent].total;
  const standing = isOver(view, opponent) ? 'over' : [Math.sign(lead), lead > ASSAULT_BONUS];
  return JSON.stringify([view.round, view.phase, inPlay, strategy, standing]);
}
