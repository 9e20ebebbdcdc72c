import '../progress/testing/browser-apis.ts';
import { getEventCard, mapSides } from '@evr/game';
import { archiveMatch, finishedMatches } from '../device-matches/index.ts';
import { AGAINST_BOT, playRandomMatch, TWO_PLAYERS } from '../device-matches/testing/matches.ts';
import { analyseMatches, joinFacts, matchFacts } from './facts.ts';
import { fromDeviceMatches, fromOnlineMatches } from './player-matches.ts';
import {
  findSignificantDifference,
  computeWilsonInterval,
  computeMovingProportions,
  countByKey,
} from './statistics.ts';

const match = playRandomMatch(AGAINST_BOT).at(-1);
const { rounds, result } = match.state;
const replayId = `local-${match.id}`;

const getExpectedFacts = (side) => ({
  side,
  won: result.winner === side,
  characters: match.steps.find((step) => step.side === side).move.cards,
  rounds: rounds.map(({ strategies, winner, totals, event }) => ({
    strategy: strategies[side],
    won: winner === side,
    over: totals[side] > getEventCard(event).objective,
  })),
});

beforeAll(async () => {
  await archiveMatch(match);
  await archiveMatch({ ...match, id: 'aaaaaaaaaaaa', practice: true });
  await archiveMatch({ ...match, id: 'bbbbbbbbbbbb', setup: TWO_PLAYERS, bot: null });
  // An earlier release stored this one-sided record, with the wrong result.
  await matchFacts.add(replayId, { ...getExpectedFacts('empire'), bot: null }, 0);
  await analyseMatches([replayId], new AbortController().signal);
});

test("a bot match is counted from the player's side despite a wrong stored record, and practice and hotseat are not", async () => {
  const matches = fromDeviceMatches(await finishedMatches.load());
  expect(matches).toHaveLength(1);
  expect(joinFacts(matches, await matchFacts.load())).toMatchObject([
    { replayId, opponent: { level: 'easy' }, ...getExpectedFacts('rebels') },
  ]);
});

test('both players of a match get their own figures from the same record', async () => {
  const seats = mapSides((name) => ({ name, kind: 'account' }));
  for (const you of ['empire', 'rebels']) {
    const matches = fromOnlineMatches([{ id: replayId, you, seats, result, finishedAt: match.changedAt }]);
    expect(joinFacts(matches, await matchFacts.load())).toMatchObject([getExpectedFacts(you)]);
  }
});

test('cases are counted by key, the most frequent first', () => {
  const cases = [
    ['a', true],
    ['b', false],
    ['b', true],
  ];
  expect(countByKey(cases)).toEqual([
    { key: 'b', hits: 1, count: 2 },
    { key: 'a', hits: 1, count: 1 },
  ]);
});

test("the interval is Wilson's", () => {
  expect(computeWilsonInterval({ hits: 8, count: 10 })).toEqual({
    low: expect.closeTo(0.49, 2),
    high: expect.closeTo(0.943, 2),
  });
});

test('a difference is claimed only if the confidence intervals are disjoint', () => {
  const createRows = (hits, count) => [
    { key: 'empire', hits, count },
    { key: 'rebels', hits: count - hits, count },
  ];
  expect([createRows(4, 4), createRows(7, 10), createRows(28, 40)].map(findSignificantDifference)).toEqual([
    null,
    null,
    { best: 'empire', worst: 'rebels' },
  ]);
});

test('the moving share covers the last five matches, weighted by their size', () => {
  const parts = [{ hits: 4, count: 4 }, ...Array(5).fill({ hits: 0, count: 1 })];
  expect(computeMovingProportions(parts)).toEqual([1, 4 / 5, 4 / 6, 4 / 7, 4 / 8, 0]);
});
