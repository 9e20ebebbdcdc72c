import { findLegalMove, hasCapacity, TURN_LIMIT, type Move, type Side, type View } from '@evr/game';

export type IllegalMoveReason = 'notYourTurn' | 'turnLimit' | 'full' | 'noCard' | 'noInfluence';

/** The reason why `move` is illegal in the Clash, or null if it is legal. */
export function getIllegalMoveReason(view: View, side: Side, move: Move): IllegalMoveReason | null {
  if (findLegalMove(view, side, move)) return null;
  const { asked, inPlay, turns } = view.sides[side];
  if (asked?.kind !== 'turn') return 'notYourTurn';
  if (inPlay.length === 0) return 'noCard';
  if (turns > TURN_LIMIT) return 'turnLimit';
  return move.type === 'play' && !hasCapacity(view, side) ? 'full' : 'noInfluence';
}
