import type { SeasonStanding } from '@evr/protocol';
import { PODIUM_SIZE } from './rules/standings.ts';

export type RankedPlayer = Omit<SeasonStanding, 'user'> & { id: string };

/**
 * Ranks the players of `tournaments`, each a map from user ID to points, by the sum of their `bestCount` best results.
 * Ties are broken by the best result, then the second best, and so on, including those that do not count.
 */
export function rankSeason(
  tournaments: readonly ReadonlyMap<string, number>[],
  bestCount: number | null,
): RankedPlayer[] {
  const players = [...new Set(tournaments.flatMap((points) => [...points.keys()]))].map((id) => {
    const results = tournaments.map((points) =>
      points.has(id) ? { points: points.get(id) ?? 0, counted: false } : null,
    );
    const bestFirst = results.filter((result) => result !== null).sort((a, b) => b.points - a.points);
    const counted = bestFirst.slice(0, bestCount ?? undefined);
    for (const result of counted) result.counted = true;
    const points = counted.reduce((sum, result) => sum + result.points, 0);
    return {
      id,
      points,
      results,
      sortKey: [points, ...tournaments.map((_, index) => bestFirst[index]?.points ?? 0)],
    };
  });
  type Player = (typeof players)[number];
  const comparePlayers = (a: Player, b: Player): number =>
    b.sortKey.map((value, index) => value - (a.sortKey[index] ?? 0)).find((difference) => difference !== 0) ??
    0;
  let rank = 0;
  return players
    .sort((a, b) => comparePlayers(a, b) || a.id.localeCompare(b.id))
    .map((player, index, sorted) => {
      const previous = sorted[index - 1];
      if (!previous || comparePlayers(previous, player) !== 0) rank = index + 1;
      return { id: player.id, rank, points: player.points, results: player.results };
    });
}

/** Adds `place` to the best three of `playedIds` who have points. Players who share a rank share the place. */
export function assignPlaces(
  standings: readonly RankedPlayer[],
  playedIds: ReadonlySet<string>,
): RankedPlayer[] {
  const eligible = standings.filter(({ id, points }) => points > 0 && playedIds.has(id));
  const podiumRanks = eligible.slice(0, PODIUM_SIZE).map(({ rank }) => rank);
  return standings.map((row) =>
    podiumRanks.includes(row.rank) && playedIds.has(row.id)
      ? { ...row, place: podiumRanks.indexOf(row.rank) + 1 }
      : row,
  );
}
