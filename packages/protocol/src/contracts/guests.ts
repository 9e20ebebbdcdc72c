import { z } from 'zod';
import {
  guestRequestSchema,
  inviteSchema,
  renameRequestSchema,
  sessionSchema,
  userSchema,
} from '../users.ts';
import type { Contracts } from './contract.ts';

const meSchema = z.object({ user: userSchema });

export const guestsContracts = {
  'POST /guests': {
    summary: 'Become a guest',
    access: 'ignored',
    cookie: 'set',
    rateLimit: { name: 'guests', points: 500, duration: 60, by: 'address' },
    outsiders: true,
    body: guestRequestSchema,
    status: 201,
    response: sessionSchema,
  },
  'GET /me': {
    summary: 'Who the token stands for',
    access: 'user',
    visitors: true,
    cookie: 'set',
    response: meSchema,
  },
  'PATCH /me': {
    summary: "Change a guest's name",
    access: 'user',
    visitors: true,
    rateLimit: { name: 'renames', points: 10, duration: 60, by: 'user' },
    body: renameRequestSchema,
    response: meSchema,
  },
  'POST /me/invitations': {
    summary: "Become a member with the site's code, or a visitor of a further tournament with its id",
    access: 'user',
    visitors: true,
    idempotent: true,
    body: z.object({ invite: inviteSchema.unwrap() }),
    response: meSchema,
  },
} as const satisfies Contracts;
