import { z } from 'zod';
import { ERROR_STATUS, type ErrorCode } from './constants.ts';

export const textErrorSchema = z.object({
  field: z.string(),
  fault: z.enum(['empty', 'long', 'characters', 'lookAlike']),
  max: z.int().describe('The most characters that the field takes'),
});

export const errorSchema = z
  .object({
    error: z.object({
      code: z.enum(Object.keys(ERROR_STATUS) as [ErrorCode, ...ErrorCode[]]),
      message: z.string(),
      retryAfter: z.int().optional().describe('Seconds to wait before trying again'),
      text: textErrorSchema.optional().describe('What is wrong with a text that a person wrote'),
    }),
  })
  .meta({ id: 'Error' });
export type ErrorResponse = z.infer<typeof errorSchema>;
