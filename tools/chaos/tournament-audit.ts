import type { Tournament, TournamentPairing } from '@evr/protocol';

/** A pairing as first published, with the last match and the winner that its players observed. */
export type ObservedPairing = Pick<TournamentPairing, 'round' | 'players' | 'match' | 'winner'>;

const serializePairings = (tables: readonly ObservedPairing[]): string =>
  tables
    .map(({ round, players, match, winner }) => [round, players, match, winner].join())
    .sort()
    .join(' ');

/** Compares a finished tournament without byes with the results that its players observed. */
export function auditTournament(
  { status, format, rounds, standings, pairings }: Tournament,
  seen: readonly ObservedPairing[],
): string[] {
  const playerCount = standings.length;
  const tables = {
    swiss: (rounds * playerCount) / 2,
    roundRobin: (playerCount * (playerCount - 1)) / 2,
    knockout: playerCount - 1,
  };
  const seats = new Set(pairings.flatMap(({ round, players }) => players.map((id) => `${round} ${id}`)));
  const meetings = new Set(pairings.map(({ players }) => players.toSorted().join()));
  const getPairings = (id: string): ObservedPairing[] => seen.filter(({ players }) => players.includes(id));
  const computePoints = (id: string): number =>
    getPairings(id).reduce((sum, { winner }) => sum + (winner ? Number(winner === id) : 0.5), 0);
  const hasLostBefore = (id: string, round: number): boolean =>
    getPairings(id).some((table) => table.round < round && table.winner !== id);
  const hasLoser = ({ players, round }: ObservedPairing): boolean =>
    players.some((id) => hasLostBefore(id, round));
  const checks: [found: boolean, text: string][] = [
    [status !== 'finished', 'did not finish'],
    [
      pairings.length !== tables[format] || seats.size !== 2 * pairings.length,
      'did not seat everybody once in each round',
    ],
    [meetings.size !== pairings.length, 'paired two players twice'],
    [format === 'knockout' && pairings.some(hasLoser), 'let a loser go on'],
    [
      serializePairings(pairings) !== serializePairings(seen),
      'has other tables or winners than its players saw',
    ],
    [standings.some(({ user, points }) => points !== computePoints(user.id)), 'has wrong standings'],
  ];
  return checks.filter(([found]) => found).map(([, text]) => `A ${format} tournament ${text}.`);
}
