import { getFlaggedLoss, type Finding } from '@evr/bots/coach';
import type { Side } from '@evr/game';

const MAX_RETRIES = 5;

/** The steps of a side's costliest mistakes, in the order in which they were played. */
export const findCostliestSteps = (findings: readonly Finding[], side: Side): number[] =>
  findings
    .filter((finding) => getFlaggedLoss(finding, [side]) > 0)
    .sort((a, b) => getFlaggedLoss(b) - getFlaggedLoss(a))
    .slice(0, MAX_RETRIES)
    .map(({ step }) => step)
    .sort((a, b) => a - b);
