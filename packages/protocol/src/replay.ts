import type { RecordedEvent } from '@evr/game';
import { z } from 'zod';
import {
  gameEventSchema,
  moveSchema,
  optionsSchema,
  createPerSideSchema,
  resultSchema,
  sideSchema,
} from './game-schemas.ts';
import { seatSchema } from './matches.ts';

export const REPLAY_FORMAT = 'empire-vs-rebellion-replay';
export const REPLAY_FORMAT_VERSION = 1;

const hash = z.string().regex(/^[0-9a-f]{64}$/);

/** A move, or with `side` and `move` null an ending from outside the rules, such as a resignation. */
const stepSchema = z.object({
  version: z.int(),
  side: sideSchema.nullable(),
  move: moveSchema.nullable(),
  entropy: z
    .string()
    .regex(/^[0-9a-f]{0,64}$/)
    .optional(),
  events: z.array(gameEventSchema as z.ZodType<RecordedEvent>).readonly(),
});
export type ReplayStep = z.infer<typeof stepSchema>;

export const replaySchema = z
  .object({
    format: z.literal(REPLAY_FORMAT),
    formatVersion: z.literal(REPLAY_FORMAT_VERSION),
    rulesVersion: z.int().positive(),
    id: z.string(),
    createdAt: z.iso.datetime({ offset: true }),
    finishedAt: z.iso.datetime({ offset: true }),
    options: optionsSchema,
    seats: createPerSideSchema(seatSchema.pick({ name: true, kind: true, level: true }).nullable()),
    seed: hash,
    commitment: hash,
    result: resultSchema,
    steps: z.array(stepSchema),
  })
  .meta({ id: 'Replay' });
export type Replay = z.infer<typeof replaySchema>;
