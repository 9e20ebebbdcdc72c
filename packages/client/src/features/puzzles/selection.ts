/** Selects the daily puzzle and the next practice puzzle. */
import {
  DIFFICULTIES,
  getDifficulty,
  THEMES,
  type Difficulty,
  type Listing,
  type Theme,
} from '@evr/bots/puzzles';
import type { Day } from './days.ts';

/** 1 December 2026. New puzzles are appended, so they change no day of the first cycle. */
const FIRST_DAY: Day = 20_788;
/** The daily puzzles of this many coming days are selected for practice last. */
const RESERVED_DAY_COUNT = 60;

/** The rating range of daily puzzles: non-trivial, and solvable by most players. */
const DAILY_RATINGS = { from: 930, to: 1500 };

const getDailyPuzzleIds = (index: readonly Listing[]): number[] =>
  index.flatMap(([rating], offset) =>
    rating >= DAILY_RATINGS.from && rating <= DAILY_RATINGS.to ? [offset + 1] : [],
  );

const getIdForDay = (dailyIds: readonly number[], day: Day): number =>
  dailyIds.at((day - FIRST_DAY) % dailyIds.length) ?? 1;

export const getDailyPuzzleId = (index: readonly Listing[], day: Day): number =>
  getIdForDay(getDailyPuzzleIds(index), day);

/** A theme or a difficulty to practise. */
export type Topic = Theme | Difficulty;

export const parseTopic = (text: string | null): Topic | undefined =>
  [...THEMES, ...DIFFICULTIES].find((topic) => topic === text);

export const hasTopic = ([rating, ...themes]: Listing, topic: Topic | undefined): boolean =>
  !topic || topic === getDifficulty(rating) || themes.some((theme) => theme === topic);

interface PlayerState {
  readonly rating: number;
  readonly tried: ReadonlySet<number>;
  readonly today: Day;
}

/** Upper bound of the jitter added to a puzzle's rating distance, so that similar puzzles are not consecutive. */
const MAX_JITTER = 101;

/** An untried puzzle near the player's rating, or null if none is left. */
export function selectNextPuzzle(
  index: readonly Listing[],
  { rating, tried, today }: PlayerState,
  topic?: Topic,
): number | null {
  const dailyIds = getDailyPuzzleIds(index);
  const reservedIds = new Set(
    Array.from({ length: RESERVED_DAY_COUNT }, (_, ahead) => getIdForDay(dailyIds, today + ahead)),
  );
  let [next, minDistance]: [number | null, number] = [null, Infinity];
  for (const [offset, listing] of index.entries()) {
    const id = offset + 1;
    if (tried.has(id) || !hasTopic(listing, topic)) continue;
    const jitter = (id * (37 + tried.size)) % MAX_JITTER;
    const distance = Math.abs(listing[0] - rating) + jitter + (reservedIds.has(id) ? 1e6 : 0);
    if (distance < minDistance) [next, minDistance] = [id, distance];
  }
  return next;
}
