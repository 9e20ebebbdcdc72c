import { numberNamesakes, numberSeasonNamesakes } from './namesakes.ts';

test('guests who share a name are numbered by seed, regardless of rank', () => {
  const standings = [
    ['Bo', 'guest', 3],
    ['Ada', 'guest', 1],
    ['Bo', 'guest', 2],
    ['Ada', 'account', 4],
  ].map(([name, kind, seed]) => ({ seed, user: { id: `u${seed}`, name, kind } }));
  const names = numberNamesakes({ standings }).standings.map(({ user }) => user.name);
  expect(names).toEqual(['Bo (2)', 'Ada (2)', 'Bo', 'Ada']);
});

test('in a season, they are numbered by their first tournament', () => {
  const standings = [
    [null, { points: 3 }],
    [{ points: 1 }, null],
  ].map((results, index) => ({ results, user: { id: `u${index}`, name: 'Bo', kind: 'guest' } }));
  const names = numberSeasonNamesakes({ standings }).standings.map(({ user }) => user.name);
  expect(names).toEqual(['Bo (2)', 'Bo']);
});
