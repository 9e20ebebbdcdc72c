import {
  portraitSchema,
  showcaseSchema,
  progressResponseSchema,
  progressRequestSchema,
} from '../progress.ts';
import type { Contracts } from './contract.ts';

export const progressContracts = {
  'POST /progress': {
    summary: "Add to the caller's solo progress, and get what its other devices have added",
    access: 'user',
    visitors: true,
    idempotent: true,
    rateLimit: { name: 'syncs', points: 300, duration: 60, by: 'user' },
    body: progressRequestSchema,
    response: progressResponseSchema,
  },
  'GET /players/:id/portrait': {
    summary: "An account's portrait",
    access: 'ignored',
    visitors: true,
    response: portraitSchema,
  },
  'GET /players/:id/showcase': {
    summary: "An account's campaign stars, puzzle rating and favourite characters",
    access: 'ignored',
    rateLimit: { name: 'showcases', points: 600, duration: 60, by: 'address' },
    response: showcaseSchema,
  },
} as const satisfies Contracts;
