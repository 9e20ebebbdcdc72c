import { z } from 'zod';
import { idSchema, seatSchema, viewerSummarySchema } from './matches.ts';
import { challengeSchema, pairingSchema } from './pairing.ts';

export const inboxMatchSchema = viewerSummarySchema.extend({
  unreadResult: z.boolean(),
  unreadChat: z.array(z.string()).describe("The ids of the opponent's lines that the caller has not read"),
});
export type InboxMatch = z.infer<typeof inboxMatchSchema>;

const itemRequestSchema = z.object({
  method: z.enum(['POST', 'PUT', 'DELETE']),
  path: z.string().describe('Below /api/'),
});

/** An inbox entry contributed by another feature, such as a friend request. */
export const inboxItemSchema = z.object({
  id: z.string(),
  type: z.string().describe('What it is. Pages word it with the text `inbox.item.<type>`'),
  name: z.string().describe('Of the user or the thing that it is about'),
  from: seatSchema.optional(),
  page: z.string().optional().describe('The path of a page that tells more'),
  waiting: z.boolean().describe('Whether it waits for the user, and so counts in the badge'),
  accept: itemRequestSchema.optional(),
  decline: itemRequestSchema.optional(),
});
export type InboxItem = z.infer<typeof inboxItemSchema>;

export const inboxSchema = z.object({
  matches: z
    .array(inboxMatchSchema)
    .describe('Open and running matches, and finished ones with something unread or a rematch offer'),
  seek: pairingSchema.shape.seek,
  calledCount: z
    .int()
    .optional()
    .describe('How many members have been told that the caller is waiting for an opponent'),
  challenges: z.array(challengeSchema),
  items: z.array(inboxItemSchema),
});
export type Inbox = z.infer<typeof inboxSchema>;

export const markReadRequestSchema = z.object({
  matches: z.array(idSchema).max(500),
  result: z.boolean().default(true),
  chat: z.boolean().default(true),
});
export type MarkReadRequest = z.input<typeof markReadRequestSchema>;
