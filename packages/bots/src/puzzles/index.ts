export { findBestIndex, findDefenceIndex, gradeMoves, MARGIN, type GradedMove } from './grading.ts';
export {
  listAnswers,
  countMoves,
  findPuzzleError,
  isWinning,
  listKeyDecisions,
  provePuzzle,
} from './proof.ts';
export {
  applyMoveAt,
  createMatchStart,
  formatMoveName,
  getClashMover,
  replayToStart,
  THEMES,
  revealOpponentStrategy,
  type Position,
  type Puzzle,
  type Theme,
} from './puzzle.ts';
export { playDefence, generateSolution, type Decision } from './solution.ts';
export { solveLowerBounds } from '../search/exact/bounds.ts';
export { isKnownTo } from '../search/exact/hidden.ts';
export {
  DIFFICULTIES,
  getDifficulty,
  PACK_SIZE,
  getPackName,
  parseLines,
  type Difficulty,
  type Listing,
} from './packs.ts';
export { listEventsSince, findRefutation, findVerdict, type Refutation } from './refutation.ts';
export { explainMove, type Explanation } from './explanation.ts';
