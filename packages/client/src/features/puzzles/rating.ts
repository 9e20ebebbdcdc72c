import { isFirstAttempt } from '@evr/protocol';
import { defineProgressKind } from '../progress/index.ts';

/** Both kinds use the puzzle id as the record id, so each puzzle has at most one of each. */
export const firstAttempts = defineProgressKind('puzzle', isFirstAttempt);
export const solvedLater = defineProgressKind('puzzle-retry', (data): data is true => data === true);

export { computePuzzleRating as computeRating } from '@evr/protocol';
