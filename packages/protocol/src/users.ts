import { z } from 'zod';
import { createUserTextSchema } from './text.ts';
import { MAX_NAME_LENGTH } from './constants.ts';

export const userSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    kind: z.enum(['guest', 'account']),
    isBotAccount: z.literal(true).optional().describe('An account that a program plays'),
    moderator: z.literal(true).optional(),
    mutedUntil: z.iso.datetime().optional(),
    renamedAt: z.iso.datetime().optional().describe('When a moderator last changed the name'),
    visitorOf: z
      .array(z.string())
      .optional()
      .describe(
        'On a members-only site: the only tournaments that this user is admitted to. Absent for a member',
      ),
  })
  .meta({ id: 'User' });
export type User = z.infer<typeof userSchema>;

export const sessionSchema = z.object({ token: z.string(), user: userSchema });
export type Session = z.infer<typeof sessionSchema>;

export const inviteSchema = z
  .string()
  .max(200)
  .optional()
  .describe("On a members-only site: its code, or a current tournament's id");

export const guestRequestSchema = z.object({
  name: createUserTextSchema(MAX_NAME_LENGTH).optional(),
  invite: inviteSchema,
});
export const renameRequestSchema = z.object({ name: createUserTextSchema(MAX_NAME_LENGTH) });
