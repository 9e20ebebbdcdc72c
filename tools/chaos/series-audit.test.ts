import { auditSeries } from './series-audit.ts';

const seen = ['a', null, 'b', 'a'].map((winner, index) => ({ match: `m${index}`, winner }));
const matches = seen.map(({ match }) => ({ id: match }));
const createScore = (wins) => Object.entries(wins).map(([id, count]) => ({ user: { id }, wins: count }));
const validSeries = {
  status: 'finished',
  bestOf: 3,
  matches,
  players: createScore({ a: 2, b: 1 }),
  winner: 'a',
};

test('a sound series with a drawn match passes', () => expect(auditSeries(validSeries, seen)).toEqual([]));

test.each([
  ['did not finish', { status: 'running' }],
  ['other matches', { matches: [...matches, { id: 'extra' }] }],
  ['another score', { players: createScore({ a: 2, b: 2 }) }],
  ['another winner', { winner: 'b' }],
  ['another winner', { forfeited: true }],
])('it is caught: %s', (expectedError, change) => {
  expect(auditSeries({ ...validSeries, ...change }, seen)).toEqual([expect.stringContaining(expectedError)]);
});
