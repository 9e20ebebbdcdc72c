import type { RoundReason } from '../events.ts';
import { ASSAULT_BONUS } from '../state.ts';
import { getOpponent, type BySide, type Side, type Strategy } from '../types.ts';

export interface Verdict {
  readonly winner: Side | null;
  /** Includes the Direct Assault bonus. */
  readonly totals: BySide<number>;
  readonly reason: RoundReason;
  readonly deceived: boolean;
}

/** D2 to D4: who wins a round with these card totals and strategies. */
export function judgeRound(
  cardTotals: BySide<number>,
  strategies: BySide<Strategy>,
  objective: number,
  balance: Side,
): Verdict {
  const empire = cardTotals.empire + (strategies.empire === 'assault' ? ASSAULT_BONUS : 0);
  const rebels = cardTotals.rebels + (strategies.rebels === 'assault' ? ASSAULT_BONUS : 0);
  const totals = { empire, rebels };
  if (empire > objective && rebels > objective)
    return { winner: null, totals, reason: 'bothOver', deceived: false };
  if (empire > objective || rebels > objective) {
    return { winner: empire > objective ? 'rebels' : 'empire', totals, reason: 'over', deceived: false };
  }
  const ahead = empire === rebels ? balance : empire > rebels ? 'empire' : 'rebels';
  const deceived = strategies.empire === 'deception' || strategies.rebels === 'deception';
  return {
    winner: deceived ? getOpponent(ahead) : ahead,
    totals,
    reason: empire === rebels ? 'tie' : 'higher',
    deceived,
  };
}
