import type { Puzzle } from '@evr/bots/puzzles';
import { markAsPlayed } from '../../../features/learn/index.ts';
import {
  firstAttempts,
  recordDailyAttempt,
  solvedLater,
  type Day,
  type Outcome,
} from '../../../features/puzzles/index.ts';

/** Stores an outcome as soon as it is known, so that a reload cannot undo a miss. */
export async function recordOutcome(
  { id, rating }: Puzzle,
  day: Day | undefined,
  outcome: Outcome,
): Promise<void> {
  markAsPlayed();
  const solved = outcome === 'solved';
  const first = (await firstAttempts.load()).find((entry) => entry.id === String(id));
  await Promise.all([
    !first
      ? firstAttempts.add(String(id), { solved, rating })
      : solved && !first.data.solved && solvedLater.add(String(id), true),
    day !== undefined && recordDailyAttempt(day, outcome),
  ]);
}
