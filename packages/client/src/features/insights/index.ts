export type { AnalysedMatch } from './facts.ts';
export { loadReplay } from './load-replay.ts';
export { recordReview, reviewFacts } from './reviews.ts';
export {
  computeMovingProportions,
  computeProportion,
  computeWilsonInterval,
  countByKey,
  findSignificantDifference,
  MIN_SAMPLE_SIZE,
  sumProportions,
  type Tally,
} from './statistics.ts';
export { useFinishedMatchPages } from './useFinishedMatchPages.ts';
export { useInsights } from './useInsights.ts';
