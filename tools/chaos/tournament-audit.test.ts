import { auditTournament } from './tournament-audit.ts';

const createPairing = (round, players) => ({
  round,
  players: [...players],
  match: `m${players}`,
  winner: players[0],
});
const pairings = [
  createPairing(1, 'ab'),
  createPairing(1, 'cd'),
  createPairing(2, 'ac'),
  createPairing(2, 'db'),
];
const standings = Object.entries({ a: 2, c: 1, d: 1, b: 0 }).map(([id, points]) => ({
  user: { id },
  points,
}));
const swiss = { status: 'finished', format: 'swiss', rounds: 2, standings, pairings };

test('a sound Swiss passes', () => expect(auditTournament(swiss, pairings)).toEqual([]));

test.each([
  ['did not finish', { status: 'running' }],
  ['once in each round', { pairings: [...pairings, createPairing(2, 'ad')] }],
  ['once in each round', { format: 'roundRobin' }],
  ['twice', { pairings: [...pairings.slice(0, 2), createPairing(2, 'ab'), createPairing(2, 'dc')] }],
  ['let a loser go on', { format: 'knockout', pairings: pairings.toSpliced(2, 1) }],
  ['than its players saw', { pairings: pairings.with(0, { ...pairings[0], match: 'other' }) }],
  ['wrong standings', { standings: standings.with(0, { user: { id: 'a' }, points: 3 }) }],
])('it is caught: %s', (expectedError, change) => {
  expect(auditTournament({ ...swiss, ...change }, pairings).join()).toContain(expectedError);
});
