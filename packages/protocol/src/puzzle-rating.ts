/** The puzzle rating. It is derived from first attempts, so devices and the server agree on it. */

export interface FirstAttempt {
  readonly solved: boolean;
  /** The puzzle's rating. */
  readonly rating: number;
}

export const isFirstAttempt = (data: unknown): data is FirstAttempt => {
  const { solved, rating } = (data ?? {}) as Partial<FirstAttempt>;
  return typeof solved === 'boolean' && Number.isFinite(rating);
};

export const INITIAL_PUZZLE_RATING = 700;
const MIN_RATING = 400;
/** Elo's K-factor. It starts high, so that the rating converges quickly. */
const getKFactor = (attempts: number): number => Math.max(32, 160 - 10 * attempts);

export interface PuzzleRating {
  readonly value: number;
  /** Rating change by puzzle id. */
  readonly changes: ReadonlyMap<number, number>;
}

export function computePuzzleRating(attempts: readonly { id: string; data: FirstAttempt }[]): PuzzleRating {
  const changes = new Map<number, number>();
  let value = INITIAL_PUZZLE_RATING;
  for (const { id, data } of attempts) {
    const expected = 1 / (1 + 10 ** ((data.rating - value) / 400));
    const change = Math.round(getKFactor(changes.size) * (Number(data.solved) - expected));
    changes.set(Number(id), Math.max(change, MIN_RATING - value));
    value = Math.max(value + change, MIN_RATING);
  }
  return { value, changes };
}
