import { decideDoubleForfeit } from './competition.ts';
import { computePodium, computeStandings } from './standings.ts';
import { createEncounterSorter } from './tie-breaks.ts';
import { createCompetition } from './testing/simulation.ts';

/** `1>2` is a win, `1=2` a draw, `1!2` a win by forfeit, `1x2` a double forfeit, `1>` a bye and `1=` a half-point bye. */
function parseCompetition(format, size, rounds) {
  const pairings = rounds.flatMap((games, index) =>
    games.split(' ').map((game) => {
      const [first, sign, second] = game.split(/(\D)/);
      const players = [first, second].filter(Boolean).map((number) => `p${number}`);
      const outcome = { '>': second ? 'win' : 'bye', '=': 'draw', '!': 'forfeit', x: 'doubleForfeit' }[sign];
      return { round: index + 1, players, outcome, winner: '>!'.includes(sign) ? players[0] : null };
    }),
  );
  return { ...createCompetition(format, size), round: rounds.length, pairings };
}
const getOrder = (competition) => computeStandings(competition).map(({ seed }) => seed);
const getColumn = (competition, column) =>
  Object.fromEntries(computeStandings(competition).map((row) => [row.seed, row[column]]));

/** The Swiss crosstable of Mario Held's "Exercises in Tie-Breaking" (FIDE Technical Commission, 2024). */
const EXERCISE = parseCompetition('swiss', 16, [
  '1>9 2>10 3=11 4>12 13>5 14>6 7>15 8=16',
  '1=13 2>7 3>6 4= 15>5 8>14 10>9 16>11 12>',
  '1=2 3>8 4>13 5>11 6> 16>7 9= 15>10 12!14',
  '1>15 2>16 3=4 5=7 6>10 8>13 11!9',
  '1=4 2=3 5>10 6>8 11>7 9> 14>13 16>15',
]);

test("Buchholz and Sonneborn-Berger equal the solutions of FIDE's exercises", () => {
  expect(getColumn(EXERCISE, 'buchholz')).toMatchObject({
    1: 12.5,
    2: 13,
    3: 15.5,
    5: 8.5,
    8: 13.5,
    16: 12.5,
  });
  expect(getColumn(EXERCISE, 'sonnebornBerger')).toMatchObject({
    1: 8,
    2: 9.5,
    3: 10.5,
    5: 4.25,
    7: 3.25,
    8: 5.25,
    10: 1.5,
    13: 4.25,
    14: 4.5,
    15: 3.5,
    16: 7.25,
  });
  expect(getOrder(EXERCISE).slice(0, 5)).toEqual([2, 3, 4, 1, 16]);
});

test('the dummy opponent is capped, which the exercises predate', () => {
  // Published as 15 and 13.5. The bye's dummy has 2.5 points, not 3.5, and the forfeit's has 1.5, not 2.5.
  expect(getColumn(EXERCISE, 'buchholz')).toMatchObject({ 4: 15 - 1, 11: 13.5 - 1 });
});

test("a missed round is scored as in the first example of FIDE's Arbiters' Manual 2026", () => {
  const games = ['1>2', '1>3', '4>1', null, '1>5', '1=6', '1>7', '1=8', '1>9', '1>10'];
  const opponentTotals = [5, 5, 6.5, 4.5, 6, 5, 6.5, 5.5, 6];
  // The example gives only the opponents' totals, so their other rounds are games against player 11.
  const rounds = games.map((game) => (game ? [game] : []));
  opponentTotals.forEach((total, index) => {
    const player = index + 2;
    let missingPoints = total - (player === 4 ? 1 : games.includes(`1=${player}`) ? 0.5 : 0);
    for (const [round, game] of games.entries()) {
      if (game?.split(/\D/).includes(String(player))) continue;
      rounds[round].push(
        missingPoints >= 1 ? `${player}>11` : missingPoints > 0 ? `${player}=11` : `11>${player}`,
      );
      missingPoints--;
    }
  });
  const standings = computeStandings(
    parseCompetition(
      'swiss',
      11,
      rounds.map((round) => round.join(' ')),
    ),
  );
  expect(standings.find(({ seed }) => seed === 1)).toMatchObject({
    points: 7,
    buchholz: 55,
    sonnebornBerger: 37.25,
  });
});

test('a tournament that ended under the earlier rules keeps its standings and podium', () => {
  expect(getOrder({ ...EXERCISE, hasLegacyStandings: true }).indexOf(4) + 1).toBe(5);
  const competition = { ...parseCompetition('swiss', 3, ['1>2 3>']), hasLegacyStandings: true };
  expect([...computePodium(competition).keys()]).toEqual(['p1', 'p3', 'p2']);
});

test('direct encounter comes before the seed, and a circle of wins is left to the seed', () => {
  // Every player has 2 points, so Sonneborn-Berger is equal too.
  const circle = parseCompetition('roundRobin', 5, ['2>1 4>3', '3>2 5>4', '1>5 4>2', '3>1 2>5', '5>3 1>4']);
  expect(getOrder(circle)).toEqual([1, 2, 3, 4, 5]);
  const sortTied = (competition, seeds) =>
    createEncounterSorter(competition)(seeds.map((seed) => ({ id: `p${seed}`, seed }))).map(
      ({ seed }) => seed,
    );
  // 3 and 4 have 2 points within the group, and 1 and 2 have 1. Each of those ties is then broken again.
  expect(sortTied(circle, [1, 2, 3, 4])).toEqual([4, 3, 2, 1]);
  // In a Swiss, 3 leads whatever 1 against 2 would give, but one win among three players decides nothing.
  expect(sortTied(parseCompetition('swiss', 3, ['3>1', '3>2']), [1, 2, 3])).toEqual([3, 1, 2]);
  expect(sortTied(parseCompetition('swiss', 3, ['3>1']), [1, 2, 3])).toEqual([1, 2, 3]);
  expect(sortTied(parseCompetition('swiss', 2, ['2!1']), [1, 2])).toEqual([1, 2]);
  // 1 and 2 have each beaten a player with 2 points and one with none.
  const tied = parseCompetition('roundRobin', 5, ['2>1 3>4', '1>3 2>4', '1>5 3>5']);
  expect(getOrder(tied).slice(0, 2)).toEqual([2, 1]);
  expect(getColumn(tied, 'sonnebornBerger')).toMatchObject({ 1: 2, 2: 2 });
});

test('the podium is for those who played, and first place in a knockout for the winner of its final', () => {
  const getPodium = (...parameters) => Object.fromEntries(computePodium(parseCompetition(...parameters)));
  expect(getPodium('swiss', 5, ['1>2 3!4 5>'])).toEqual({ p1: 1, p2: 2 });
  expect(getPodium('swiss', 4, ['1x2 3x4'])).toEqual({});
  expect(getPodium('knockout', 4, ['1>4 2>3', '1x2'])).toEqual({ p1: 2, p2: 3 });
  expect(getPodium('knockout', 4, ['1>4 2>3', '2!1'])).toEqual({ p2: 1, p1: 2, p3: 3 });
});

test('a double forfeit advances no removed player, and nobody wins such a final', () => {
  const entrants = [
    { id: 'p1', status: 'removed' },
    { id: 'p2', status: 'left' },
  ];
  const getWinner = (isOnlyTable) =>
    decideDoubleForfeit({ format: 'knockout', entrants, isOnlyTable }, ['p1', 'p2']).winner;
  expect([getWinner(false), getWinner(true)]).toEqual(['p2', null]);
});
