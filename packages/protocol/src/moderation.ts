import { z } from 'zod';
import { chatLineSchema } from './chat.ts';
import { idSchema, pageQuerySchema, seatSchema, summarySchema } from './matches.ts';
import { createUserTextSchema } from './text.ts';
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH, REPORT_REASONS } from './constants.ts';

const MAX_MUTE_HOURS = 24 * 365;

const note = createUserTextSchema(MAX_NOTE_LENGTH).optional();

export const blockListSchema = z.object({ users: z.array(seatSchema) });
export type BlockList = z.infer<typeof blockListSchema>;

export const blockQuerySchema = z.object({
  spokeIn: idSchema.optional().describe("Only those who have written in this match's or tournament's chat"),
});

export const reportRequestSchema = z.object({
  user: idSchema,
  match: idSchema.optional().describe('A match in which that user played or spoke'),
  tournament: idSchema.optional().describe('A tournament whose chat is to be attached, in place of a match'),
  reason: z.enum(REPORT_REASONS),
  note,
});
export type ReportRequest = z.infer<typeof reportRequestSchema>;

export const reportQuerySchema = pageQuerySchema.extend({
  status: z.enum(['open', 'resolved']).default('open'),
});
export type ReportQuery = z.infer<typeof reportQuerySchema>;

export const subjectSchema = seatSchema.extend({ muted: z.boolean(), closed: z.boolean() });
export type Subject = z.infer<typeof subjectSchema>;

const reportSchema = z.object({
  id: z.string(),
  reporter: seatSchema,
  subject: subjectSchema,
  subjectName: z.string().nullable().describe('The name that they had when they were reported'),
  reason: z.enum(REPORT_REASONS),
  note: z.string().nullable(),
  match: summarySchema.nullable(),
  tournament: z.string().nullable(),
  chat: z
    .array(chatLineSchema)
    .describe("The match's or the tournament's last 100 lines when the report was made"),
  at: z.iso.datetime(),
});
export type Report = z.infer<typeof reportSchema>;

export const reportListSchema = z.object({ reports: z.array(reportSchema) });

const about = { user: idSchema, report: idSchema.optional().describe('The report that this resolves'), note };

export const actionRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('mute'), hours: z.int().min(1).max(MAX_MUTE_HOURS), ...about }),
  z.object({ type: z.literal('rename'), name: createUserTextSchema(MAX_NAME_LENGTH), ...about }),
  z.object({ type: z.enum(['unmute', 'close', 'reopen']), ...about }),
  z.object({ type: z.literal('dismiss'), ...about, report: idSchema }),
]);
export type ActionRequest = z.infer<typeof actionRequestSchema>;

export const actionSchema = z.object({
  id: z.string(),
  type: z.enum([
    'mute',
    'unmute',
    'rename',
    'close',
    'reopen',
    'dismiss',
    'reset',
    'takedown',
    'appoint',
    'remove',
  ]),
  moderator: seatSchema.nullable().describe('null for the command line'),
  subject: subjectSchema,
  detail: z.string().nullable().describe("A mute's hours, or the name before a renaming or a takedown"),
  note: z.string().nullable(),
  at: z.iso.datetime(),
});
export type ModeratorAction = z.infer<typeof actionSchema>;

export const actionListSchema = z.object({ actions: z.array(actionSchema) });
