import { countPlannedRounds } from '@evr/protocol';
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { computeStandings } from './standings.ts';
import { createCompetition, simulateTournament } from './testing/simulation.ts';

/** Simulated tournaments per format. The checks use `node:assert`, because a million `expect` calls are too slow. */
const RUNS = Number(process.env.TOURNAMENTS ?? 1000);

const assertProperty = (check, numRuns = RUNS) =>
  fc.assert(
    fc.property(
      fc.record({
        size: fc.oneof(
          { arbitrary: fc.integer({ min: 2, max: 12 }), weight: 7 },
          { arbitrary: fc.integer({ min: 13, max: 64 }), weight: 1 },
        ),
        seed: fc.nat(),
        unrest: fc.constantFrom(0, 0.02, 0.15),
        rounds: fc.option(fc.integer({ min: 1, max: 9 })),
      }),
      check,
    ),
    { numRuns, seed: 14 },
  );

const getPairKey = (players) => players.toSorted().join();
const getActiveIds = ({ entrants }) =>
  entrants.filter(({ status }) => status === 'active').map(({ id }) => id);
const getSideBalance = ({ pairings }, id) =>
  pairings.reduce(
    (sum, { seated, players }) => sum + (seated ? (players[0] === id) - (players[1] === id) : 0),
    0,
  );

/** Yields every perfect matching of `players` that has no pair in `met`. */
function* enumerateDraws(players, met) {
  if (players.length === 0) return yield [];
  const [first, ...others] = players;
  for (const partner of others.filter((other) => !met.has(getPairKey([first, other]))))
    for (const rest of enumerateDraws(
      others.filter((other) => other !== partner),
      met,
    ))
      yield [[first, partner], ...rest];
}

/** Recomputes the standings independently from the pairings, and compares them. */
function checkStandings(competition) {
  const { format, entrants, pairings } = competition;
  const getPoints = ({ outcome, winner }, id) =>
    outcome === 'draw' ? 0.5 : Number(winner === id && !(outcome === 'bye' && format === 'knockout'));
  const recount = Object.fromEntries(entrants.map(({ id }) => [id, [0, 0, 0]]));
  for (const pairing of pairings) for (const id of pairing.players) recount[id][0] += getPoints(pairing, id);
  const tables = new Map(
    pairings.flatMap((pairing) => pairing.players.map((id) => [`${id} ${pairing.round}`, pairing])),
  );
  const adjusted = {};
  for (const { id } of entrants) {
    adjusted[id] = recount[id][0];
    for (let round = competition.round; format === 'swiss' && round > 0; round--) {
      const pairing = tables.get(`${id} ${round}`);
      if (!pairing) adjusted[id] += 0.5;
      else if (pairing.winner === id || ['win', 'draw'].includes(pairing.outcome)) break;
    }
  }
  for (const { id } of entrants)
    for (let round = 1; round <= competition.round; round++) {
      const pairing = tables.get(`${id} ${round}`);
      const other = adjusted[pairing?.players.find((each) => each !== id)];
      const isUnplayed = format === 'swiss' && !['win', 'draw'].includes(pairing?.outcome);
      const value = isUnplayed ? Math.min(recount[id][0], other ?? competition.round / 2) : (other ?? 0);
      recount[id][1] += value;
      recount[id][2] += pairing ? value * getPoints(pairing, id) : 0;
    }

  const standings = computeStandings(competition);
  const scores = standings.map(({ id, points, buchholz, sonnebornBerger }) => [
    id,
    [points, buchholz, sonnebornBerger],
  ]);
  assert.equal(standings.length, entrants.length);
  assert.deepEqual(Object.fromEntries(scores), recount);
  const keys = standings.map(({ id, status }) => [
    -Number(status === 'removed'),
    ...{ swiss: [0, 1, 2], roundRobin: [0, 2], knockout: [0] }[format].map((index) => recount[id][index]),
  ]);
  keys.slice(1).forEach((key, index) => {
    const lead = keys[index].map((value, index) => value - key[index]).find((gap) => gap !== 0);
    assert.ok(lead === undefined || lead > 0, 'the standings are in order');
  });
  return standings;
}

function checkSwissRound(round, before) {
  const active = getActiveIds(before);
  const met = new Set(before.pairings.map(({ players }) => getPairKey(players)));
  const matches = round.filter(({ players }) => players.length === 2).map(({ players }) => players);
  const byes = round.filter(({ players }) => players.length === 1).map(({ winner }) => winner);
  assert.deepEqual(round.flatMap(({ players }) => players).sort(), active.toSorted(), 'all play once');
  assert.ok(
    matches.every((players) => !met.has(getPairKey(players))),
    'no repeats',
  );
  assert.equal(byes.length, active.length % 2);

  const standings = computeStandings(before).filter(({ status }) => status === 'active');
  const canPairWithout = (id) =>
    !enumerateDraws(
      active.filter((other) => other !== id),
      met,
    ).next().done;
  if (byes.length > 0) {
    const expectedBye = standings.findLast(
      ({ id }) => !met.has(id) && (active.length > 20 || canPairWithout(id)),
    );
    if (expectedBye) assert.equal(byes[0], expectedBye.id, 'the bye goes to the lowest who has had none');
  }

  // The last round needs no lookahead, so its pairing must minimize the score spread.
  const isLast = before.round + 1 === countPlannedRounds('swiss', before.entrants.length, before.rounds);
  if (active.length > 10 || !isLast) return;
  const points = Object.fromEntries(standings.map(({ id, points }) => [id, points]));
  const computeScoreSpread = (draw) =>
    draw.reduce((sum, [first, other]) => sum + (points[first] - points[other]) ** 2, 0);
  assert.equal(
    computeScoreSpread(matches),
    Math.min(...[...enumerateDraws(matches.flat(), met)].map(computeScoreSpread)),
    'pairs by score',
  );
}

test('a Swiss pairs everybody by score, with no repeats and a fair bye', () =>
  assertProperty(({ size, rounds, ...simulationOptions }) => {
    const end = simulateTournament(createCompetition('swiss', size, rounds), {
      ...simulationOptions,
      onRound: checkSwissRound,
    });
    checkStandings(end);
    if (simulationOptions.unrest === 0)
      assert.equal(end.round, countPlannedRounds('swiss', size, rounds), 'it runs its length');
  }));

test('a Swiss evens out the sides', () => {
  const balances = [];
  for (let seed = 0; seed < 40; seed++) {
    const end = simulateTournament(createCompetition('swiss', 32, 6), { seed });
    balances.push(...end.entrants.map(({ id }) => Math.abs(getSideBalance(end, id))));
  }
  // With random sides, 31% of the players would have each side three times.
  expect(balances.filter((balance) => balance === 0).length / balances.length).toBeGreaterThan(0.8);
  expect(balances.filter((balance) => balance > 2).length / balances.length).toBeLessThan(0.005);
});

test('in a round robin everybody meets once, on even sides', () =>
  assertProperty(({ size, ...simulationOptions }) => {
    const onRound = (round, before) => {
      const players = round.flatMap((pairing) => pairing.players);
      const active = new Set(getActiveIds(before));
      assert.equal(new Set(players).size, players.length, 'nobody has two tables');
      for (const { players, seated, outcome } of round) {
        assert.equal(seated, players.filter((id) => active.has(id)).length === 2);
        assert.equal(outcome === null, seated);
      }
    };
    const end = simulateTournament(createCompetition('roundRobin', size), { ...simulationOptions, onRound });
    const meetings = end.pairings
      .filter(({ players }) => players.length === 2)
      .map(({ players }) => getPairKey(players));
    assert.equal(meetings.length, (size * (size - 1)) / 2);
    assert.equal(new Set(meetings).size, meetings.length);
    checkStandings(end);
    if (simulationOptions.unrest > 0) return;
    assert.equal(end.pairings.length - meetings.length, size % 2 === 0 ? 0 : size, 'one bye each');
    for (const { id } of end.entrants) assert.ok(Math.abs(getSideBalance(end, id)) <= 1, 'even sides');
  }, RUNS / 2));

test('a knockout keeps the best seeds apart, and ends with one player unbeaten', () =>
  assertProperty(({ size, ...simulationOptions }) => {
    const end = simulateTournament(createCompetition('knockout', size), simulationOptions);
    const bracket = 2 ** end.round;
    const getSeeds = ({ players }) => players.map((id) => Number(id.slice(1)));
    const getRoundPairings = (round) => end.pairings.filter((pairing) => pairing.round === round);
    assert.ok(bracket >= size && bracket < 2 * size);
    for (const [first, other] of getRoundPairings(1).map(getSeeds))
      assert.ok(
        other ? first + other === bracket + 1 : first <= bracket - size,
        'the best meet the worst, or rest',
      );
    for (let round = 2; round <= end.round; round++) {
      const players = getRoundPairings(round).flatMap((pairing) => pairing.players);
      assert.deepEqual(
        players.sort(),
        getRoundPairings(round - 1)
          .map(({ winner }) => winner)
          .sort(),
      );
      assert.ok(
        round === end.round ||
          getRoundPairings(round).every(({ players }) => getPairKey(players) !== 'p1,p2'),
      );
    }
    const [final, ...others] = getRoundPairings(end.round);
    const standings = checkStandings(end);
    assert.deepEqual(others, []);
    if (standings.some(({ status }) => status === 'removed')) return;
    if (final.outcome !== 'doubleForfeit') assert.equal(standings[0].id, final.winner);
    assert.equal(getPairKey([standings[0].id, standings[1].id]), getPairKey(final.players));
  }));
