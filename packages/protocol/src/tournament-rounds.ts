/** Round counts by format. This file does not import zod, to keep it out of the client bundle. */
import type { TournamentFormat } from './tournament-constants.ts';

export const countKnockoutRounds = (players: number): number => Math.ceil(Math.log2(Math.max(players, 2)));

export const countRoundRobinRounds = (players: number): number => players - 1 + (players % 2);

/** Swiss has `requested` rounds, or by default as many as a knockout but at least 3, and never more than a round robin. */
export function countPlannedRounds(
  format: TournamentFormat,
  players: number,
  requested: number | null,
): number {
  if (format === 'knockout') return countKnockoutRounds(players);
  const maxRounds = countRoundRobinRounds(Math.max(players, 2));
  return format === 'roundRobin'
    ? maxRounds
    : Math.min(requested ?? Math.max(3, countKnockoutRounds(players)), maxRounds);
}
