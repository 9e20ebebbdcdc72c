import { parseLines, type Listing } from '@evr/bots/puzzles';
import { INITIAL_PUZZLE_RATING } from '@evr/protocol';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { getDailyPuzzleId, selectNextPuzzle } from './selection.ts';
import { computeDailyStatus, formatOutcomeMarks } from './daily.ts';
import { formatDay, toDay, computeStreak } from './days.ts';
import { computeRating } from './rating.ts';

const index = parseLines<Listing>(readFileSync(path.join(__dirname, 'packs/index.jsonl'), 'utf8'));
const CHRISTMAS = toDay(new Date(2026, 11, 25, 23, 59));

test('a day is named by the local date', () => {
  expect([formatDay(CHRISTMAS), toDay(new Date(2026, 11, 26, 0, 0))]).toEqual(['2026-12-25', CHRISTMAS + 1]);
});

test.each([
  ['ends today', [8, 9, 10], 3],
  ['lives while today is unsolved', [8, 9], 2],
  ['is gone after a day without', [7, 8], 0],
  ['starts anew after a gap', [6, 7, 8, 10], 1],
  ['survives a time zone change', [9, 10, 11], 3],
])('a streak %s', (_name, days, length) => expect(computeStreak(new Set(days), 10)).toBe(length));

test("a day's marks stop at the try that solved it, and a shown solution alone is no streak", () => {
  const createAttempts = (...outcomes) =>
    outcomes.map((outcome, at) => ({ id: `${at}`, at, data: { day: 10, outcome } }));
  expect(
    formatOutcomeMarks(computeDailyStatus(createAttempts('missed', 'shown', 'solved', 'missed'), 10)),
  ).toBe('🟥💡🟩');
  expect(computeDailyStatus(createAttempts('shown'), 10)).toMatchObject({ solved: false, streak: 0 });
});

test('no daily puzzle comes twice in a year, also before the first day, and new puzzles change none of them', () => {
  const getYearOfPuzzles = (listings, from) =>
    Array.from({ length: 365 }, (_, ahead) => getDailyPuzzleId(listings, from + ahead));
  expect(new Set(getYearOfPuzzles(index, CHRISTMAS - 100)).size).toBe(365);
  expect(getYearOfPuzzles([...index, [900], [1000]], CHRISTMAS)).toEqual(getYearOfPuzzles(index, CHRISTMAS));
});

/** Simulates a player who solves exactly the puzzles rated at most `strength`. */
function simulatePractice(strength: number, count: number, topic = undefined) {
  const attempts = [];
  while (attempts.length < count) {
    const tried = new Set(attempts.map(({ id }) => Number(id)));
    const id = selectNextPuzzle(
      index,
      { rating: computeRating(attempts).value, tried, today: CHRISTMAS },
      topic,
    );
    if (id === null) break;
    const [rating] = index[id - 1];
    attempts.push({ id: String(id), at: attempts.length, data: { rating, solved: rating <= strength } });
  }
  return attempts;
}

test('the rating converges in 30 puzzles, with no repeated or reserved daily puzzle', () => {
  expect(computeRating([]).value).toBe(INITIAL_PUZZLE_RATING);
  const coming = Array.from({ length: 30 }, (_, ahead) => String(getDailyPuzzleId(index, CHRISTMAS + ahead)));
  for (const strength of [750, 1000, 1400]) {
    const attempts = simulatePractice(strength, 30);
    expect(Math.abs(computeRating(attempts).value - strength)).toBeLessThan(100);
    expect(new Set([...coming, ...attempts.map(({ id }) => id)]).size).toBe(60);
  }
});

test('a topic gives all its puzzles and then runs out', () => {
  const expectedIds = index.flatMap((listing, offset) => (listing.includes('patience') ? [offset + 1] : []));
  const selectedIds = simulatePractice(1000, Infinity, 'patience').map(({ id }) => Number(id));
  expect(selectedIds.sort((a, b) => a - b)).toEqual(expectedIds);
});
