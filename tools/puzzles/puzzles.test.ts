import { DIFFICULTIES, getDifficulty, findPuzzleError, THEMES } from '@evr/bots/puzzles';
import { createSeededRandom, shuffleArray } from '@evr/game';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isIndexConsistent, PACKS_DIRECTORY, readPuzzles, writePuzzles } from './collection.ts';
import { runPuzzles } from './command.ts';

const puzzles = readPuzzles(PACKS_DIRECTORY);
const directory = mkdtempSync(path.join(tmpdir(), 'evr-puzzles-'));
afterAll(() => rmSync(directory, { recursive: true }));

function runCommand(...args: string[]) {
  const lines: string[] = [];
  return { code: runPuzzles([...args, '--folder', directory], (line) => lines.push(line)), lines };
}

test('there are at least 1,000 different puzzles, of every theme and difficulty, and all are in the index', () => {
  expect(new Set(puzzles.map(({ seed, moves }) => `${seed} ${moves}`)).size).toBe(puzzles.length);
  expect(puzzles.length).toBeGreaterThanOrEqual(1000);
  expect(isIndexConsistent(PACKS_DIRECTORY, puzzles)).toBe(true);
  for (const topic of [...THEMES, ...DIFFICULTIES]) {
    const count = puzzles.filter(({ rating, themes }) =>
      [getDifficulty(rating), ...themes].includes(topic),
    ).length;
    expect([topic, count >= 30]).toEqual([topic, true]);
  }
});

test('a seeded sample is proved again under the current rules', () => {
  for (const puzzle of shuffleArray(createSeededRandom(1), puzzles).slice(0, 20)) {
    expect([puzzle.id, findPuzzleError(puzzle)]).toEqual([puzzle.id, null]);
  }
});

test('the check names a wrong answer, a position that is no puzzle, and a match that cannot be replayed', () => {
  const [good] = puzzles;
  const corruptions = [
    {},
    { answers: ['resign'] },
    { moves: good.moves.slice(0, 2), told: false },
    { moves: '~~' },
  ];
  writePuzzles(
    directory,
    corruptions.map((change, index) => ({ ...good, ...change, id: index + 1 })),
  );
  const { code, lines } = runCommand('--check');
  expect([code, ...lines.slice(0, -1)]).toEqual([
    1,
    `Puzzle 2 is wrong: its answer is ${good.answers.join(', ')}.`,
    'Puzzle 3 is wrong: it does not start on a turn.',
    'Puzzle 4 is wrong: its match cannot be replayed.',
  ]);
  expect(JSON.parse(lines.at(-1))).toMatchObject({ puzzles: 4, wrong: 3 });
});

test('mining adds to the packs without changing a puzzle, and what it adds passes the check', () => {
  writePuzzles(directory, puzzles.slice(0, 1));
  expect(runCommand('--mine', '2').code).toBe(0);
  expect(readPuzzles(directory)).toEqual([puzzles[0], expect.objectContaining({ id: 2 })]);
  expect(runCommand('--check')).toMatchObject({ code: 0 });
});

test.each([[[]], [['--mine', 'many']], [['--mine', '5', '--check']], [['--prove']]])(
  '%j gets the usage',
  (args) => {
    const { code, lines } = runCommand(...args);
    expect([code, lines.at(-1)]).toEqual([2, expect.stringContaining('Usage')]);
  },
);
