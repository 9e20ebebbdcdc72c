import { z } from 'zod';
import type { Contracts } from './contract.ts';

const okSchema = z.object({ ok: z.literal(true) });

export const systemContracts = {
  'GET /health': {
    summary: 'Readiness: whether this node can take moves',
    access: 'probe',
    response: okSchema,
  },
  'GET /health/live': {
    summary: 'Liveness: whether the process answers, whatever the state of its storage',
    access: 'probe',
    response: okSchema,
  },
  'GET /openapi.json': {
    summary: 'This document',
    access: 'ignored',
    outsiders: true,
    response: z.looseObject({}),
  },
} as const satisfies Contracts;
