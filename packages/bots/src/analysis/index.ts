export { solveMoveBounds } from '../search/exact/bounds.ts';
export { adviseMove } from './advice.ts';
export type { Advice, Finding, Grade, MatchRecord, Reason, Turn, TurnPart, Verdict } from './findings.ts';
export { createGrader, getBestMove, MIN_LOSS, roundProbability } from './grade.ts';
export { advancePerspectives, createPerspectives, type Perspectives } from './perspectives.ts';
export { reviewMatch, reviewMove } from './review.ts';
export {
  countVerdicts,
  getFlaggedLoss,
  getInitialProbability,
  isPlan,
  listKeyMoments,
  MIN_NOTABLE_LUCK,
  sumAttributions,
} from './summary.ts';
export { traceWinProbability } from './win-probability.ts';
