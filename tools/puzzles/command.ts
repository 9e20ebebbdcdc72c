import { DIFFICULTIES, getDifficulty, findPuzzleError, THEMES, type Puzzle } from '@evr/bots/puzzles';
import { existsSync } from 'node:fs';
import { parseArgs, types } from 'node:util';
import { addsVariety, isIndexConsistent, PACKS_DIRECTORY, readPuzzles, writePuzzles } from './collection.ts';
import { mineMatch } from './mine.ts';

const USAGE = `Usage: npm run puzzles -- --mine <total> | --check [--folder <packs>]

  --mine <total>  Plays matches and adds their puzzles until the packs hold that many
  --check         Proves every puzzle anew`;

const SAVE_EVERY = 50;

type Print = (line: string) => void;

function countCategories(puzzles: readonly Puzzle[]): object {
  const countByName = <Name extends string>(
    names: readonly Name[],
    isMatch: (puzzle: Puzzle, name: Name) => boolean,
  ): object =>
    Object.fromEntries(names.map((name) => [name, puzzles.filter((puzzle) => isMatch(puzzle, name)).length]));
  return {
    told: puzzles.filter(({ told }) => told).length,
    difficulties: countByName(DIFFICULTIES, ({ rating }, name) => getDifficulty(rating) === name),
    themes: countByName(THEMES, ({ themes }, name) => themes.includes(name)),
  };
}

function minePuzzles(directory: string, total: number, print: Print): number {
  const puzzles = existsSync(directory) ? readPuzzles(directory) : [];
  let [seed, matches, proved] = [puzzles.at(-1)?.seed ?? 0, 0, 0];
  while (puzzles.length < total) {
    const finds = mineMatch(++seed);
    matches++;
    proved += finds.length;
    for (const find of finds) {
      if (puzzles.length === total || !addsVariety(find, puzzles)) continue;
      puzzles.push({ id: puzzles.length + 1, ...find });
      if (puzzles.length % SAVE_EVERY > 0 && puzzles.length < total) continue;
      writePuzzles(directory, puzzles);
      print(`${puzzles.length} puzzles after ${matches} matches`);
    }
  }
  print(JSON.stringify({ puzzles: puzzles.length, matches, proved, ...countCategories(puzzles) }));
  return 0;
}

function checkPuzzles(directory: string, print: Print): number {
  const puzzles = readPuzzles(directory);
  let invalidCount = 0;
  for (const puzzle of puzzles) {
    const error = findPuzzleError(puzzle);
    if (!error) continue;
    invalidCount++;
    print(`Puzzle ${puzzle.id} is wrong: ${error}.`);
  }
  const indexed = puzzles.length > 0 && isIndexConsistent(directory, puzzles);
  if (!indexed) print('The index does not list exactly these puzzles.');
  print(JSON.stringify({ puzzles: puzzles.length, wrong: invalidCount, ...countCategories(puzzles) }));
  return invalidCount === 0 && indexed ? 0 : 1;
}

/** Runs the command, and returns its exit code. */
export function runPuzzles(args: string[], print: Print): number {
  const options = {
    mine: { type: 'string' },
    check: { type: 'boolean' },
    folder: { type: 'string', default: PACKS_DIRECTORY },
  } as const;
  try {
    const { values } = parseArgs({ args, options });
    if (values.check && values.mine === undefined) return checkPuzzles(values.folder, print);
    if (!values.check && /^[1-9]\d*$/.test(values.mine ?? ''))
      return minePuzzles(values.folder, Number(values.mine), print);
  } catch (error) {
    // Errors from bad arguments and missing files have a `code`. Any other is a bug, and is rethrown with its stack.
    if (!(types.isNativeError(error) && 'code' in error)) throw error;
    print(error.message);
  }
  print(USAGE);
  return 2;
}
