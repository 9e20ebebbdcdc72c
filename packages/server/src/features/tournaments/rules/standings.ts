import { indexHistories, wasPlayed, type Competition, type Entrant } from './competition.ts';
import { createEncounterSorter, createScoreLookup, type Scores } from './tie-breaks.ts';

export const PODIUM_SIZE = 3;

export type Standing = Entrant & Scores;

type Comparator = (first: Standing, other: Standing) => number;

/** FIDE excludes Buchholz from a round robin, where all players have the same opponents. */
const createScoreComparator =
  ({ format, hasLegacyStandings }: Competition): Comparator =>
  (first, other) =>
    other.points - first.points ||
    (format === 'swiss' || hasLegacyStandings ? other.buchholz - first.buchholz : 0) ||
    other.sonnebornBerger - first.sonnebornBerger;

/** Orders by elimination round, then by points, then by the elimination round of the opponent who won. */
function createKnockoutComparator(competition: Competition): Comparator {
  const getHistory = indexHistories(competition);
  const defeats = new Map(
    competition.entrants.map(({ id }) => [id, getHistory(id).find(({ winner }) => winner && winner !== id)]),
  );
  const getEliminationRound = (id: string | null | undefined): number =>
    (id && defeats.get(id)?.round) || competition.round + 1;
  return (first, other) =>
    getEliminationRound(other.id) - getEliminationRound(first.id) ||
    other.points - first.points ||
    getEliminationRound(defeats.get(other.id)?.winner) - getEliminationRound(defeats.get(first.id)?.winner);
}

/** Best first, with unique ranks: direct encounter and then the seed break the last ties. Removed players come last. */
export function computeStandings(competition: Competition): Standing[] {
  const { format, entrants, hasLegacyStandings } = competition;
  const getScores = createScoreLookup(competition);
  const compareResults = (format === 'knockout' ? createKnockoutComparator : createScoreComparator)(
    competition,
  );
  const compareStandings: Comparator = (first, other) =>
    Number(first.status === 'removed') - Number(other.status === 'removed') || compareResults(first, other);
  const standings = entrants
    .map((entrant) => ({ ...entrant, ...getScores(entrant.id) }))
    .sort((first, other) => compareStandings(first, other) || first.seed - other.seed);
  if (format === 'knockout' || hasLegacyStandings) return standings;

  const ties: Standing[][] = [];
  for (const standing of standings) {
    const tie = ties.at(-1);
    if (tie?.[0] && compareStandings(tie[0], standing) === 0) tie.push(standing);
    else ties.push([standing]);
  }
  return ties.flatMap(createEncounterSorter(competition));
}

/**
 * Maps user IDs to podium places in a finished tournament: the best three who played a game and were not removed. In a
 * knockout, only the winner of the final can be first.
 */
export function computePodium(competition: Competition): Map<string, number> {
  const { format, pairings, hasLegacyStandings } = competition;
  const playedIds = new Set(pairings.filter(wasPlayed).flatMap(({ players }) => players));
  const ids = computeStandings(competition)
    .filter(({ id, status }) => status !== 'removed' && (hasLegacyStandings || playedIds.has(id)))
    .map(({ id }) => id);
  const vacantCount = Number(
    format === 'knockout' && !hasLegacyStandings && pairings.at(-1)?.winner !== ids[0],
  );
  return new Map(ids.slice(0, PODIUM_SIZE - vacantCount).map((id, index) => [id, vacantCount + index + 1]));
}
