import { textErrorSchema } from '@evr/protocol';
import type { z } from 'zod';
import { ApiError } from '../api-error.ts';

const MAX_NESTING = 8;

function exceedsDepth(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => exceedsDepth(inner, depth - 1));
}

/** Validates every request body, query and socket message. Throws `malformed`. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  if (exceedsDepth(input, MAX_NESTING))
    throw new ApiError('malformed', `JSON may nest ${MAX_NESTING} levels deep.`);
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const messages = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${path.join('.') || 'The input'}: ${message}`);
  const [first] = parsed.error.issues;
  const text = first?.code === 'custom' ? { ...first.params, field: first.path.at(-1) } : undefined;
  throw new ApiError('malformed', messages.join('; '), undefined, textErrorSchema.safeParse(text).data);
}
