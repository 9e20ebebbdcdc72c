/** Tie-breaks by FIDE's Play-Off and Tie-Break Regulations (C.07, March 2026). The numbers are its articles. */
import {
  getOpponent,
  getPoints,
  indexHistories,
  wasPlayed,
  type Competition,
  type Pairing,
} from './competition.ts';

export interface Scores {
  points: number;
  buchholz: number;
  sonnebornBerger: number;
}

const DRAW_POINTS = 0.5;

const sumValues = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** A voluntary unplayed round (16.1.2) in which the player was paired. */
const isForfeitLoss = ({ outcome, winner }: Pairing, id: string): boolean =>
  outcome === 'doubleForfeit' || (outcome === 'forfeit' && winner !== id);

/** The number of unpaired rounds after the last one in which the player was available to play (16.2.5). */
function countWithdrawnRounds(history: readonly Pairing[], id: string, roundCount: number): number {
  const lastAvailable = history.findLast((pairing) => !isForfeitLoss(pairing, id))?.round ?? 0;
  return roundCount - lastAvailable - history.filter(({ round }) => round > lastAvailable).length;
}

/** Returns a lookup of each entrant's scores. Outside a Swiss, a forfeit counts as a played game (15.2). */
export function createScoreLookup(competition: Competition): (id: string) => Scores {
  const { format, entrants, round: roundCount, hasLegacyStandings } = competition;
  const adjustsUnplayed = format === 'swiss' && !hasLegacyStandings;
  const getHistory = indexHistories(competition);
  const getTotal = (id: string): number =>
    sumValues(getHistory(id).map((pairing) => getPoints(pairing, id, format)));
  // 16.3: for their opponents' tie-breaks, a withdrawn player draws each remaining round.
  const adjustedTotals = new Map(
    entrants.map(({ id }) => [
      id,
      getTotal(id) +
        (adjustsUnplayed ? DRAW_POINTS * countWithdrawnRounds(getHistory(id), id, roundCount) : 0),
    ]),
  );

  return (id) => {
    const points = getTotal(id);
    // 16.4: an unplayed round is a game against a dummy with the player's own score, capped by the scheduled
    // opponent's score or, if there is none, by a draw in every round.
    const dummyTotal = adjustsUnplayed ? Math.min(points, DRAW_POINTS * roundCount) : 0;
    const scores = {
      points,
      buchholz: dummyTotal * (roundCount - getHistory(id).length),
      sonnebornBerger: 0,
    };
    for (const pairing of getHistory(id)) {
      if (pairing.outcome === null) continue;
      const opponentId = getOpponent(pairing, id);
      const opponentTotal = opponentId ? (adjustedTotals.get(opponentId) ?? 0) : dummyTotal;
      const value = adjustsUnplayed && !wasPlayed(pairing) ? Math.min(points, opponentTotal) : opponentTotal;
      scores.buchholz += value;
      scores.sonnebornBerger += value * getPoints(pairing, id, format);
    }
    return scores;
  };
}

/** Returns a function that orders tied players by direct encounter (6). Those still tied keep their order. */
export function createEncounterSorter(
  competition: Competition,
): <Player extends { id: string }>(tied: readonly Player[]) => Player[] {
  const { format } = competition;
  const getHistory = indexHistories(competition);
  const isCounted = (pairing: Pairing): boolean =>
    format === 'swiss' ? wasPlayed(pairing) : pairing.outcome !== null;

  return function sortByEncounter<Player extends { id: string }>(tied: readonly Player[]): Player[] {
    if (tied.length < 2) return [...tied];
    const ids = new Set<string | undefined>(tied.map(({ id }) => id));
    const rows = tied
      .map((player) => {
        const games = getHistory(player.id).filter(
          (pairing) => isCounted(pairing) && ids.has(getOpponent(pairing, player.id)),
        );
        const points = sumValues(games.map((pairing) => getPoints(pairing, player.id, format)));
        return { player, points, maxPoints: points + tied.length - 1 - games.length };
      })
      .sort((a, b) => b.points - a.points);

    // 6.2: all have met, so their separate standings decide, and the rule is applied again to each remaining tie.
    if (rows.every(({ points, maxPoints }) => points === maxPoints)) {
      const groups = [...Map.groupBy(rows, ({ points }) => points).values()];
      if (groups.length === 1) return [...tied];
      return groups.flatMap((group) => sortByEncounter(group.map(({ player }) => player)));
    }
    // 6.3: a player is ranked only if no result of the missing games could let another catch up.
    const undecidedIndex = rows.findIndex(({ points }, index) =>
      rows.slice(index + 1).some(({ maxPoints }) => maxPoints >= points),
    );
    const leaders = rows
      .slice(0, undecidedIndex < 0 ? undefined : undecidedIndex)
      .map(({ player }) => player);
    if (leaders.length === 0) return [...tied];
    return [...leaders, ...sortByEncounter(tied.filter((player) => !leaders.includes(player)))];
  };
}
