import { z } from 'zod';
import { MAX_MATCH_NOTE_LENGTH } from '../constants.ts';
import type { Contracts } from './contract.ts';

const noteSchema = z.object({
  text: z
    .string()
    .max(MAX_MATCH_NOTE_LENGTH)
    .refine((text) => !/[\0\p{Cs}]/u.test(text), 'must not hold NUL or an unpaired surrogate')
    .describe('Empty if there is no note'),
});

export const notesContracts = {
  'GET /matches/:id/note': {
    summary: "The caller's private note on a match in which they have a seat",
    access: 'user',
    visitors: true,
    response: noteSchema,
  },
  'PUT /matches/:id/note': {
    summary: 'Replace that note. An empty text deletes it',
    access: 'user',
    visitors: true,
    idempotent: true,
    rateLimit: { name: 'notes', points: 120, duration: 60, by: 'user' },
    body: noteSchema,
    response: noteSchema,
  },
} as const satisfies Contracts;
