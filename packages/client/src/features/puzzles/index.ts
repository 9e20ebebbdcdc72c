export { formatOutcomeMarks, recordDailyAttempt, useDaily, type Outcome } from './daily.ts';
export { DailyPuzzleCard } from './DailyPuzzleCard.tsx';
export { formatDay, toDay, type Day } from './days.ts';
export { computeRating, firstAttempts, solvedLater } from './rating.ts';
export { getDailyPuzzleId, hasTopic, parseTopic, selectNextPuzzle, type Topic } from './selection.ts';
export { usePuzzleIndex, usePuzzlePack } from './usePuzzleFile.ts';
export { useToday } from './useToday.ts';
