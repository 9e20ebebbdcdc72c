/** The meaning of standing orders. This file does not import zod, to keep it out of the client bundle. */
import { getOpponent, getTotal, type Move, type PublicTable, type Side } from '@evr/game';
import { isCorrespondence, type ClockKind } from './clocks.ts';
import type { Orders } from './orders.ts';

/** A seat's orders until its player sets any. */
export const getDefaultOrders = (clock: ClockKind): Orders =>
  isCorrespondence(clock) ? { forced: true } : {};

export const hasClashOrders = ({ playBelow, pass, cancelAtOpponentTotal }: Orders): boolean =>
  playBelow !== undefined || pass === true || cancelAtOpponentTotal !== undefined;

export const removeClashOrders = ({ forced }: Orders): Orders => (forced ? { forced } : {});

export const hasReachedCancelTotal = (
  { cancelAtOpponentTotal = Infinity }: Orders,
  table: PublicTable,
  side: Side,
): boolean => getTotal(table.sides[getOpponent(side)]) >= cancelAtOpponentTotal;

/** Returns the move that `orders` make among the side's legal `moves`, if any. Cancellation is up to the caller. */
export function findOrderedMove(
  orders: Orders,
  table: PublicTable,
  side: Side,
  moves: readonly Move[],
): Move | undefined {
  const play = moves.find(({ type }) => type === 'play');
  if (play && getTotal(table.sides[side]) < (orders.playBelow ?? -Infinity)) return play;
  const passOrPlay = moves.find(({ type }) => type === 'pass') ?? play;
  if (orders.pass && passOrPlay) return passOrPlay;
  return orders.forced && moves.length === 1 ? moves[0] : undefined;
}
