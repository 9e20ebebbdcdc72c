import type { Pairing } from './competition.ts';

export interface SideRecord {
  /** The number of pairings started as the Empire minus the number started as the Rebels. */
  balance: number;
  /** 1 if the last side was the Empire, -1 if the Rebels, and 0 before the first match. */
  last: number;
}

export function getSideRecord(history: readonly Pairing[], id: string): SideRecord {
  const sides = history.filter(({ seated }) => seated).map(({ players }) => (players[0] === id ? 1 : -1));
  return { balance: sides.reduce((sum: number, side) => sum + side, 0), last: sides.at(-1) ?? 0 };
}

/** The player with the lower `balance` plays the Empire. Ties are broken by `last`, then by the parity of `turn`. */
export function shouldPlayEmpire(first: SideRecord, other: SideRecord, turn: number): boolean {
  const lead = first.balance - other.balance || first.last - other.last;
  return lead === 0 ? turn % 2 === 0 : lead < 0;
}

/** The increase in side imbalance if these players meet and the one with the lower `balance` plays the Empire. */
export function computeSideCost(first: SideRecord, other: SideRecord): number {
  const [empire, rebels] = [Math.min(first.balance, other.balance), Math.max(first.balance, other.balance)];
  const getCostIncrease = (before: number, after: number): number => after ** 4 - before ** 4;
  return getCostIncrease(empire, empire + 1) + getCostIncrease(rebels, rebels - 1);
}
