import { z } from 'zod';
import { pageQuerySchema } from './matches.ts';
import { subjectSchema } from './moderation.ts';
import { timeZoneSchema, weekdaySchema } from './calls.ts';
import { createUserTextSchema } from './text.ts';
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from './constants.ts';

export const meetingSchema = z.object({
  weekday: weekdaySchema,
  time: z.iso.time({ precision: -1 }).describe('HH:MM'),
  timeZone: timeZoneSchema,
});
export type Meeting = z.infer<typeof meetingSchema>;

export const siteSchema = z.object({
  name: z.string().nullable(),
  contact: z.string().nullable(),
  membersOnly: z.boolean(),
  announcement: z.object({ text: z.string(), at: z.iso.datetime() }).optional(),
  meeting: meetingSchema
    .extend({ startsAt: z.iso.datetime().describe('Of the meeting in progress, or else of the next one') })
    .optional(),
});
export type SiteInfo = z.infer<typeof siteSchema>;

export const announcementRequestSchema = z.object({ text: createUserTextSchema(MAX_NOTE_LENGTH) });

export const userListQuerySchema = pageQuerySchema.extend({
  q: createUserTextSchema(MAX_NAME_LENGTH).optional().describe('A part of the name'),
});
export type UserListQuery = z.infer<typeof userListQuerySchema>;

export const listedUserSchema = subjectSchema.extend({
  id: z.string(),
  moderator: z.boolean(),
  createdAt: z.iso.datetime(),
});
export type ListedUser = z.infer<typeof listedUserSchema>;

export const listedUsersSchema = z.object({ users: z.array(listedUserSchema) });

export const resetCodeSchema = z.object({
  code: z.string().describe("Works once in place of the account's recovery code"),
  expiresAt: z.iso.datetime(),
});
export type ResetCode = z.infer<typeof resetCodeSchema>;

export const overviewSchema = z.object({
  webhook: z.object({ host: z.string() }).nullable().describe('The rest of its address is a secret'),
  invite: z.string().nullable().describe('The invitation code of a members-only site'),
  days: z
    .array(z.object({ day: z.iso.date(), players: z.int(), matches: z.int(), errors: z.int() }))
    .describe('The last 30 days in UTC, oldest first'),
});
export type Overview = z.infer<typeof overviewSchema>;
