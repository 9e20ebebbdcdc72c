import { checkExplanations } from './check-explanations.ts';
import { PACKS_DIRECTORY, readPuzzles } from './collection.ts';

const puzzles = readPuzzles(PACKS_DIRECTORY);

test.each([115, 779, 811])(
  'every mistake in puzzle %s has an explanation that agrees with its grade',
  (id) => {
    const { kinds, errors } = checkExplanations(puzzles[id - 1]);
    expect(kinds.length).toBeGreaterThan(0);
    expect(errors).toEqual([]);
  },
);

test('a winning draw that mostly goes over the objective is explained as recoverable', () => {
  expect(checkExplanations(puzzles[114]).kinds).toContain('draw:recoverable');
});
