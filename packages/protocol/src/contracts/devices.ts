import {
  adoptionRequestSchema,
  adoptionSchema,
  deviceLinkOwnerSchema,
  deviceLinkRequestSchema,
  deviceLinkSchema,
} from '../devices.ts';
import { sessionSchema } from '../users.ts';
import { CHANGES_LIMIT, type Contracts } from './contract.ts';

export const devicesContracts = {
  'POST /me/device-link': {
    summary: 'Make a code with which a guest continues on another device',
    access: 'user',
    visitors: true,
    rateLimit: CHANGES_LIMIT,
    status: 201,
    response: deviceLinkSchema,
  },
  'POST /device-links/owner': {
    summary: 'Say whose code this is, without using it up',
    access: 'ignored',
    idempotent: true,
    outsiders: true,
    body: deviceLinkRequestSchema,
    response: deviceLinkOwnerSchema,
  },
  'POST /device-links/login': {
    summary: 'Sign in as the guest who made the code',
    access: 'ignored',
    cookie: 'set',
    outsiders: true,
    body: deviceLinkRequestSchema,
    status: 201,
    response: sessionSchema,
  },
  'POST /me/adoptions': {
    summary: 'Merge a guest into the account: matches, progress and tournament entries',
    access: 'account',
    peopleOnly: true,
    visitors: true,
    rateLimit: CHANGES_LIMIT,
    body: adoptionRequestSchema,
    response: adoptionSchema,
  },
} as const satisfies Contracts;
