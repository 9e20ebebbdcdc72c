/** How the puzzles are stored: numbered packs, and an index with a line for each puzzle. */
import type { Theme } from './puzzle.ts';

export const PACK_SIZE = 50;

/** A line of the index. Line 1 is puzzle 1. */
export type Listing = readonly [rating: number, ...themes: Theme[]];

export const getPackName = (id: number): string => String(Math.ceil(id / PACK_SIZE)).padStart(3, '0');

export const parseLines = <T>(text: string): T[] =>
  text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as T);

export const DIFFICULTIES = ['first', 'easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const getDifficulty = (rating: number): Difficulty =>
  rating < 800 ? 'first' : rating < 1000 ? 'easy' : rating < 1300 ? 'medium' : 'hard';
