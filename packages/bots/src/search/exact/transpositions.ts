/** The transposition table: bounds on the values of positions that have been searched. */

/** A deeper search can only raise a value, so a lower bound holds from its depth on and an upper one up to it. */
export interface Bounds {
  lower: number;
  lowerFrom: number;
  upper: number;
  upperUntil: number;
  /** Flags for the piles that the bounds depend on. */
  piles: number;
}

/** The bounds that hold whatever the piles are, and those for particular piles. */
export interface Entry extends Bounds {
  byPiles?: Map<string, Bounds>;
  /** The index of the last best move, which is searched first. */
  bestMove: number;
}

export const createBounds = (): Bounds => ({ lower: 0, lowerFrom: 0, upper: 1, upperUntil: 0, piles: 0 });

export const createEntry = (): Entry => ({
  lower: 0,
  lowerFrom: 0,
  upper: 1,
  upperUntil: 0,
  piles: 0,
  bestMove: 0,
});

/** Returns the value, or a bound outside the window, if `bounds` determine it. */
export function probeBounds(bounds: Bounds, depth: number, alpha: number, beta: number): number | undefined {
  const lower = depth >= bounds.lowerFrom ? bounds.lower : 0;
  const upper = depth <= bounds.upperUntil ? bounds.upper : 1;
  if (lower >= beta || lower >= upper) return lower;
  return upper <= alpha ? upper : undefined;
}
