import { z } from 'zod';
import { EVENING, MAX_CALL_HOURS, WEEKDAYS } from './call-limits.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const timeZoneSchema = z
  .string()
  .max(64)
  .refine(isTimeZone, 'must be a time zone, such as Europe/Stockholm');

export const weekdaySchema = z.literal(WEEKDAYS).describe('1 is Monday');

const evenings = z
  .array(weekdaySchema)
  .max(WEEKDAYS.length)
  .describe(`The weekdays on which to be called from ${EVENING.startHour}:00 to ${EVENING.endHour}:00`);

export const callRequestSchema = z.object({
  hours: z
    .int()
    .min(0)
    .max(MAX_CALL_HOURS)
    .optional()
    .describe('Be called for this long from now. 0 stops that, and by default it is unchanged'),
  evenings: evenings.default([]),
  timeZone: timeZoneSchema.default('UTC'),
});
export type CallRequest = z.infer<typeof callRequestSchema>;

export const callSettingsSchema = z.object({ until: z.iso.datetime().nullable(), evenings });
export type CallSettings = z.infer<typeof callSettingsSchema>;
