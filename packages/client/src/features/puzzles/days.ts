/**
 * Calendar days in the player's time zone. They are computed from dates, because daylight saving time changes a day's
 * length.
 */

const DAY_MS = 86_400_000;

/** Days since 1 January 1970. */
export type Day = number;

export const toDay = (date: Date): Day =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** Formats `day` as an ISO date, such as `2026-12-25`. */
export const formatDay = (day: Day): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export const getMsUntilTomorrow = (now: Date): number =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();

/** Counts consecutive solved days that end today or yesterday. */
export function computeStreak(solved: ReadonlySet<Day>, today: Day): number {
  // After a time zone change, `today + 1` may already be solved.
  const last = [today + 1, today, today - 1].find((day) => solved.has(day));
  let length = 0;
  while (last !== undefined && solved.has(last - length)) length++;
  return length;
}
