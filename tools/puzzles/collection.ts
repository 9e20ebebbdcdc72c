/** Reads and writes the puzzle packs, and decides which candidates to add. */
import { getDifficulty, getPackName, parseLines, type Listing, type Puzzle } from '@evr/bots/puzzles';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { PuzzleCandidate } from './mine.ts';

export const PACKS_DIRECTORY = 'packages/client/src/features/puzzles/packs';
const INDEX = 'index.jsonl';

const toJsonLines = (values: readonly unknown[]): string =>
  values.map((value) => `${JSON.stringify(value)}\n`).join('');

const formatIndex = (puzzles: readonly Puzzle[]): string =>
  toJsonLines(puzzles.map(({ rating, themes }): Listing => [rating, ...themes]));

export function readPuzzles(directory: string): Puzzle[] {
  const packs = readdirSync(directory).filter((name) => /^\d+\.jsonl$/.test(name));
  return packs.sort().flatMap((name) => parseLines<Puzzle>(readFileSync(path.join(directory, name), 'utf8')));
}

export function writePuzzles(directory: string, puzzles: readonly Puzzle[]): void {
  mkdirSync(directory, { recursive: true });
  for (const pack of new Set(puzzles.map(({ id }) => getPackName(id))))
    writeFileSync(
      path.join(directory, `${pack}.jsonl`),
      toJsonLines(puzzles.filter(({ id }) => getPackName(id) === pack)),
    );
  writeFileSync(path.join(directory, INDEX), formatIndex(puzzles));
}

export const isIndexConsistent = (directory: string, puzzles: readonly Puzzle[]): boolean =>
  puzzles.every(({ id }, index) => id === index + 1) &&
  readFileSync(path.join(directory, INDEX), 'utf8').replaceAll('\r', '') === formatIndex(puzzles);

/** The maximum fraction of the collection per difficulty, and of a difficulty per kind of answer. */
const DIFFICULTY_SHARE = 0.295;
const ANSWER_SHARE = 0.35;
/** Added to the limits, so that a small collection can grow. */
const SLACK = 10;

/** `play`, `pass`, `ready`, or the power that is used. */
const getAnswerKind = ({ answers }: PuzzleCandidate): string =>
  (answers[0] ?? '').replace(/^ready .*/, 'ready').replace(/\w+-(\w+)-\d/, '$1');

/** Enforces the quotas: simple puzzles are found far more often, and would dominate the collection. */
export function addsVariety(find: PuzzleCandidate, puzzles: readonly Puzzle[]): boolean {
  const sameDifficulty = puzzles.filter(({ rating }) => getDifficulty(rating) === getDifficulty(find.rating));
  const alike = sameDifficulty.filter((puzzle) => getAnswerKind(puzzle) === getAnswerKind(find));
  return (
    sameDifficulty.length < puzzles.length * DIFFICULTY_SHARE + SLACK &&
    alike.length < sameDifficulty.length * ANSWER_SHARE + SLACK / 2
  );
}
