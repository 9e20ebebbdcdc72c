import { computeStandings } from './standings.ts';
import { createCompetition, computeNextRound, simulateTournament } from './testing/simulation.ts';

const formatTables = (round) => round.map(({ players }) => players.toSorted().join('-'));
const createWonPairing = (round, winner, loser) => ({
  round,
  players: [winner, loser],
  seated: true,
  outcome: 'win',
  winner,
});

test('in the first round the top half meets the bottom half, and the last seed has the bye', () => {
  expect(formatTables(computeNextRound(createCompetition('swiss', 7)))).toEqual([
    'p1-p4',
    'p2-p5',
    'p3-p6',
    'p7',
  ]);
});

test('a block keeps two players apart among equals, but is no way to dodge a rival', () => {
  const createBlockCheck = (pair) => (first, other) => [first, other].sort().join('-') === pair;
  const start = createCompetition('swiss', 4);
  expect(formatTables(computeNextRound(start, createBlockCheck('p1-p3')))).not.toContain('p1-p3');
  const later = {
    ...start,
    round: 1,
    pairings: [createWonPairing(1, 'p1', 'p3'), createWonPairing(1, 'p2', 'p4')],
  };
  expect(formatTables(computeNextRound(later, createBlockCheck('p1-p2')))).toContain('p1-p2');
});

test.each([5, 6, 7, 8, 9, 10])('%i players can play until all have met', (size) => {
  for (let seed = 0; seed < 15; seed++)
    expect(simulateTournament(createCompetition('swiss', size, 20), { seed }).round).toBe(
      size - 1 + (size % 2),
    );
});

test('256 players get 128 tables a round, with no repeat and one winner', () => {
  const end = simulateTournament(createCompetition('swiss', 256), { seed: 1 });
  expect(new Set(formatTables(end.pairings)).size).toBe(8 * 128);
  expect(
    computeStandings(end)
      .slice(0, 2)
      .map(({ points }) => points),
  ).toEqual([8, 7]);
});

test('ties are broken by Buchholz, then by Sonneborn-Berger', () => {
  const results = ['41', '23', '43', '12', '24', '31'];
  const pairings = results.map(([winner, loser], index) =>
    createWonPairing(1 + (index >> 1), `p${winner}`, `p${loser}`),
  );
  const standings = computeStandings({ ...createCompetition('swiss', 4), round: 3, pairings });
  expect(
    standings.map(({ id, points, buchholz, sonnebornBerger }) => [id, points, buchholz, sonnebornBerger]),
  ).toEqual([
    ['p2', 2, 4, 3],
    ['p4', 2, 4, 2],
    ['p1', 1, 5, 2],
    ['p3', 1, 5, 1],
  ]);
});
