/** This file does not import zod, to keep it out of the client bundle. */

/** ISO 8601 numbers, from Monday to Sunday. */
export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** The local hours in which a user who has chosen that weekday's evening is called. */
export const EVENING = { startHour: 18, endHour: 22 };
export const MAX_CALL_HOURS = 12;
export const MAX_CALLS_PER_DAY = 4;
