import {
  ASSAULT_BONUS,
  CHARACTER_READY,
  getOpponent,
  getTotal,
  hasCapacity,
  type Side,
  type View,
} from '@evr/game';
import type { Orders } from '@evr/protocol';
import type { Translate } from '../../base/i18n/useT.ts';

/** Returns orders that cannot exceed the objective by a draw, or null if the position needs the player's judgement. */
export function suggestOrders(view: View, side: Side): Orders | null {
  const { strategy } = view.sides[side];
  // With Deception the loser wins, so neither a draw towards the objective nor a lead is an obvious gain.
  if (view.phase !== 'clash' || !view.event || strategy === 'deception') return null;
  // Totals in orders exclude the Direct Assault bonus.
  const maxTotal = view.event.objective - (strategy === 'assault' ? ASSAULT_BONUS : 0);
  const total = getTotal(view.sides[side]);
  // A ready character has the highest value of any card.
  const playBelow = maxTotal - CHARACTER_READY + 1;
  if (total < playBelow && hasCapacity(view, side)) return { playBelow, pass: true };
  const isAhead = total <= maxTotal && total > getTotal(view.sides[getOpponent(side)]);
  return isAhead ? { pass: true, cancelAtOpponentTotal: total } : null;
}

/** States the Clash orders in one sentence. */
export const describeOrders = (t: Translate, { playBelow, pass, cancelAtOpponentTotal }: Orders): string =>
  t('orders.sentence', {
    action: playBelow === undefined ? (pass ? 'pass' : 'none') : pass ? 'drawAndPass' : 'draw',
    playBelow: playBelow ?? 0,
    hasLimit: cancelAtOpponentTotal !== undefined,
    limit: cancelAtOpponentTotal ?? 0,
  });
