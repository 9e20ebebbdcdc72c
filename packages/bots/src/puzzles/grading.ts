/** Grades moves by the exact solver's bounds, and selects the opponent's defence. */
import { getOpponent, type GameState, type Side } from '@evr/game';
import { solveMoveBounds, type MoveBounds } from '../search/exact/bounds.ts';
import { withSide } from '../search/exact/copy.ts';

/** A move is a mistake only if it is proved to be this much worse than the best. */
export const MARGIN = 0.25;
/** A move whose lower bound is within this margin of the best one is graded `best`. */
const EQUIVALENCE_MARGIN = 0.02;
const EPSILON = 1e-9;
const DEFENCE_STEPS = 500;

export interface GradedMove extends MoveBounds {
  /** `unclear` is proved to be neither, and is accepted. */
  readonly grade: 'best' | 'unclear' | 'mistake';
}

export function gradeMoves(state: GameState, player: Side, steps?: number): GradedMove[] {
  const moveBounds = solveMoveBounds(state, player, steps);
  const best = Math.max(...moveBounds.map(({ lowerBound }) => lowerBound));
  return moveBounds.map((bounds) => {
    if (bounds.lowerBound >= best - EQUIVALENCE_MARGIN) return { ...bounds, grade: 'best' };
    return { ...bounds, grade: bounds.upperBound <= best - MARGIN + EPSILON ? 'mistake' : 'unclear' };
  });
}

/** The last index wins a tie, so that a pass is preferred to a move without effect. */
function findMaxIndex(moveBounds: readonly MoveBounds[], score: (bounds: MoveBounds) => number): number {
  const scores = moveBounds.map(score);
  const best = Math.max(...scores);
  return scores.findLastIndex((item) => item >= best - EPSILON);
}

const TIE_BREAK = 1e-5;

/** Returns the index of the move with the highest lower bound. The smallest depth breaks a tie. */
export const findBestIndex = (moves: readonly MoveBounds[]): number =>
  findMaxIndex(moves, ({ lowerBound, depth }) => lowerBound - depth * TIE_BREAK);

/** Returns the index of the opponent's best move. The largest depth breaks a tie. */
export function findDefenceIndex(state: GameState, player: Side): number {
  const revealed = withSide(state, getOpponent(player), { strategyKnownTo: 'both' });
  const moveBounds = solveMoveBounds(revealed, player, DEFENCE_STEPS);
  return findMaxIndex(
    moveBounds,
    ({ lowerBound, upperBound, depth }) => depth * TIE_BREAK - lowerBound - upperBound,
  );
}
