/** A habit is a predicate that restricts the legal moves that a campaign opponent considers. */
import {
  ASSAULT_BONUS,
  CHARACTER_READY,
  isCharacter,
  getOpponent,
  getPowerId,
  STRATEGIES,
  wouldFizzle,
  type Move,
  type Side,
  type Strategy,
  type View,
} from '@evr/game';

/** Returns whether `move` is allowed. If no legal move is, the habit is ignored. */
export type Habit = (move: Move, view: View, side: Side) => boolean;

function getGap(view: View, side: Side): number {
  const { total, strategy } = view.sides[side];
  return (view.event?.objective ?? 0) - total - (strategy === 'assault' ? ASSAULT_BONUS : 0);
}

const isPickOf = (move: Move, side: Side, strategy: Strategy | undefined): boolean =>
  move.type === 'strategy' && move.side === side && move.strategy === strategy;

const isEffectiveUse = (move: Move, view: View, side: Side, power: string): boolean =>
  move.type === 'use' && getPowerId(move.card) === power && !wouldFizzle(view, side, move.card);

/** Draws while the lowest card would fit, and never uses a power. */
export const reckless: Habit = ({ type }, view, side) =>
  type ===
  (getGap(view, side) >= 2 && view.sides[side].inPlay.length !== view.event?.capacity ? 'play' : 'pass');

/** Draws only when no card could take it over. */
export const timid: Habit = ({ type }, view, side) =>
  type !== 'play' || getGap(view, side) >= CHARACTER_READY;

/** Picks its strategies in the order in which the rules list them. */
export const drilled: Habit = (move, view, side) =>
  isPickOf(
    move,
    side,
    STRATEGIES.find((strategy) => !view.sides[side].usedStrategies.includes(strategy)),
  );

/** Uses every Military card as soon as it has a target. */
export const attacker: Habit = (move, view, side) => isEffectiveUse(move, view, side, 'military');

/** Picks Bureaucracy when it can, and never spends influence. */
export const hoarder: Habit = (move, _, side) =>
  move.type === 'strategy' ? isPickOf(move, side, 'bureaucracy') : move.type !== 'ready';

/** Picks Deception for any event of 2 points or more, and passes on one card whatever it has picked. */
export const bluffer: Habit = (move, view, side) =>
  move.type === 'pass'
    ? view.sides[side].turns === 2 && !view.passed
    : isPickOf(move, side, 'deception') && (view.event?.vp ?? 0) >= 2;

/** Uses Recon at once, and always on the opponent's deck. */
export const scout: Habit = (move, view, side) =>
  move.type === 'choose'
    ? view.choice?.source === 'recon' && move.option === getOpponent(side)
    : !view.passed && isEffectiveUse(move, view, side, 'recon');

/** Pays to ready a regular card as soon as it is exhausted. */
export const spender: Habit = (move, view) =>
  move.type === 'ready' && !isCharacter(move.card) && !view.passed;

/** Uses Force as soon as the opponent has a ready card. */
export const jammer: Habit = (move, view, side) =>
  !view.passed &&
  isEffectiveUse(move, view, side, 'force') &&
  view.sides[getOpponent(side)].inPlay.some(({ exhausted }) => !exhausted);

/** Picks Infiltration whenever it is in hand. */
export const spy: Habit = (move, _, side) => isPickOf(move, side, 'infiltration');
