/** Attempts at each day's puzzle. */
import { defineProgressKind, useProgress, type ProgressEntry } from '../progress/index.ts';
import { formatDay, computeStreak, type Day } from './days.ts';

const MARKS = { missed: '🟥', shown: '💡', solved: '🟩' } as const;
export type Outcome = keyof typeof MARKS;

interface DailyAttempt {
  readonly day: Day;
  readonly outcome: Outcome;
}

const isDailyAttempt = (data: unknown): data is DailyAttempt => {
  const { day, outcome } = (data ?? {}) as Partial<DailyAttempt>;
  return Number.isInteger(day) && Object.hasOwn(MARKS, String(outcome));
};

const dailyAttempts = defineProgressKind('daily', isDailyAttempt);

export interface DailyStatus {
  /** The day's outcomes, up to and including the first `solved`. */
  readonly outcomes: readonly Outcome[];
  readonly solved: boolean;
  readonly streak: number;
}

export function computeDailyStatus(entries: readonly ProgressEntry<DailyAttempt>[], day: Day): DailyStatus {
  const attempts = entries.map(({ data }) => data);
  const outcomes = attempts.filter((item) => item.day === day).map(({ outcome }) => outcome);
  const solvedIndex = outcomes.indexOf('solved');
  const solvedDays = new Set(attempts.filter(({ outcome }) => outcome === 'solved').map((item) => item.day));
  return {
    outcomes: solvedIndex < 0 ? outcomes : outcomes.slice(0, solvedIndex + 1),
    solved: solvedIndex >= 0,
    streak: computeStreak(solvedDays, day),
  };
}

export function useDaily(day: Day): DailyStatus | null {
  const entries = useProgress(dailyAttempts);
  return entries && computeDailyStatus(entries, day);
}

export async function recordDailyAttempt(day: Day, outcome: Outcome): Promise<void> {
  if (computeDailyStatus(await dailyAttempts.load(), day).solved) return;
  // The id contains a timestamp, so attempts from two devices do not collide.
  await dailyAttempts.add(`${formatDay(day)}.${Date.now()}.${outcome}`, { day, outcome });
}

/** One emoji per attempt, which reveals nothing about the solution. */
export const formatOutcomeMarks = ({ outcomes }: DailyStatus): string =>
  outcomes.map((outcome) => MARKS[outcome]).join('');
