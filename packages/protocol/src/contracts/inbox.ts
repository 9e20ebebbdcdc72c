import { z } from 'zod';
import { inboxSchema, markReadRequestSchema } from '../inbox.ts';
import type { Contracts } from './contract.ts';

export const inboxContracts = {
  'GET /me/inbox': {
    summary: 'All that concerns the caller now: matches, search, challenges, offers and what is unread',
    access: 'user',
    visitors: true,
    query: z.object({
      after: z
        .string()
        .max(64)
        .optional()
        .describe('Waits up to 25 s for a change since this `cursor`. The caller counts as online meanwhile'),
    }),
    response: inboxSchema.extend({ cursor: z.string() }),
  },
  'POST /me/inbox/read': {
    summary: "Mark the results and the chat of some of the caller's matches as read",
    access: 'user',
    visitors: true,
    idempotent: true,
    body: markReadRequestSchema,
    response: inboxSchema,
  },
} as const satisfies Contracts;
