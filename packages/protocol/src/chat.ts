import { z } from 'zod';
import { sideSchema } from './game-schemas.ts';
import { idSchema } from './matches.ts';
import { createUserTextSchema } from './text.ts';
import { MAX_CHAT_LENGTH, PHRASES } from './constants.ts';

export const sayRequestSchema = z
  .object({
    text: createUserTextSchema(MAX_CHAT_LENGTH).optional(),
    phrase: z.enum(PHRASES).optional(),
    key: z
      .string()
      .regex(/^[A-Za-z0-9]{8,20}$/)
      .optional()
      .describe(
        'Random. A line that is sent again with the same key is said once, and its id ends in the key.',
      ),
  })
  .refine(
    ({ text, phrase }) => (text === undefined) !== (phrase === undefined),
    'needs either text or phrase',
  );
export type SayRequest = z.infer<typeof sayRequestSchema>;

export const chatLineSchema = z.object({
  id: z.string(),
  match: z.string(),
  from: z.object({
    id: z.string(),
    name: z.string(),
    kind: z.enum(['guest', 'account']),
    side: sideSchema.nullable().describe('null for a spectator'),
    isBotAccount: z.literal(true).optional().describe('An account that a program plays'),
  }),
  text: z.string().nullable(),
  phrase: z.enum(PHRASES).nullable().describe("A quick phrase, shown in each reader's own language"),
  at: z.iso.datetime(),
});
export type ChatLine = z.infer<typeof chatLineSchema>;

export const chatQuerySchema = z.object({
  before: idSchema.optional().describe('The id of a line. The answer then ends just before it'),
});

export const chatLogSchema = z.object({ lines: z.array(chatLineSchema) });
