import { callRequestSchema, callSettingsSchema } from '../calls.ts';
import { CHANGES_LIMIT, type Contracts } from './contract.ts';

export const callsContracts = {
  'GET /me/calls': {
    summary: 'When the caller is told that somebody wants a match',
    access: 'user',
    response: callSettingsSchema,
  },
  'PUT /me/calls': {
    summary: 'Choose when to be told that somebody wants a match',
    access: 'user',
    peopleOnly: true,
    rateLimit: CHANGES_LIMIT,
    body: callRequestSchema,
    response: callSettingsSchema,
  },
} as const satisfies Contracts;
