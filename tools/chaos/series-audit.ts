import type { Series } from '@evr/protocol';

/** A match and its winner's user id, as observed by its players. */
export interface ObservedResult {
  match: string;
  winner: string | null;
}

const countWins = (seen: readonly ObservedResult[], id?: string | null): number =>
  seen.filter(({ winner }) => winner && winner === id).length;

export const findWinner = (seen: readonly ObservedResult[], bestOf: number): string | null =>
  seen.find(({ winner }) => countWins(seen, winner) > bestOf / 2)?.winner ?? null;

/** Compares the server's record of a decided series with the results that its players observed. */
export function auditSeries(series: Series, seen: readonly ObservedResult[]): string[] {
  const { status, matches, players, winner, forfeited, bestOf } = series;
  const checks: [found: boolean, text: string][] = [
    [status !== 'finished', 'did not finish'],
    [matches.map(({ id }) => id).join() !== seen.map(({ match }) => match).join(), 'has other matches'],
    [players.some(({ user, wins }) => wins !== countWins(seen, user.id)), 'has another score'],
    [forfeited || winner !== findWinner(seen, bestOf), 'has another winner'],
  ];
  return checks.filter(([found]) => found).map(([, text]) => `A series ${text}.`);
}
