import { z } from 'zod';
import { sideSchema } from './game-schemas.ts';
import { PROGRESS_ID, PROGRESS_KIND } from './progress-records.ts';

const MAX_TIMESTAMP = 8.64e15;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

const progressRecordSchema = z.object({
  kind: z.string().regex(PROGRESS_KIND),
  id: z.string().regex(PROGRESS_ID),
  at: z.int().min(0).max(MAX_TIMESTAMP).describe('When it happened, in milliseconds since 1970'),
  data: z.string().refine(isJson, 'must be JSON text'),
});

export const progressRequestSchema = z.object({
  after: z.int32().min(0).default(0).describe('The `cursor` of the last answer'),
  records: z.array(progressRecordSchema).default([]).describe('Records to add'),
});
export type ProgressRequest = z.infer<typeof progressRequestSchema>;

export const progressResponseSchema = z.object({
  records: z.array(progressRecordSchema).describe('The next of the records that were stored after `after`'),
  cursor: z.int(),
  more: z.boolean().describe('Whether there are records after `cursor`'),
  count: z.int().describe('How many records the account holds'),
  refused: z.array(z.string()).describe('`kind/id` of each sent record for which the account has no room'),
});
export type ProgressResponse = z.infer<typeof progressResponseSchema>;

export const portraitSchema = z.object({
  portrait: z
    .object({ side: sideSchema, style: z.string() })
    .nullable()
    .describe('The chosen campaign opponent, by its style and the side that the player beat it with'),
});
export type Portrait = NonNullable<z.infer<typeof portraitSchema>['portrait']>;

export const showcaseSchema = z.object({
  stars: z.int().describe("Campaign stars, as reported by the player's devices"),
  puzzleRating: z.int().nullable().describe('Null before the first puzzle'),
  characters: z.array(z.string()).describe('The most picked characters in recent public matches, at most 4'),
});
export type Showcase = z.infer<typeof showcaseSchema>;
