import { emptyResponseSchema } from '../accounts.ts';
import { pageQuerySchema } from '../matches.ts';
import {
  actionListSchema,
  actionRequestSchema,
  actionSchema,
  blockListSchema,
  blockQuerySchema,
  reportListSchema,
  reportQuerySchema,
  reportRequestSchema,
} from '../moderation.ts';
import { resetCodeSchema } from '../site.ts';
import type { Contracts } from './contract.ts';

export const moderationContracts = {
  'GET /me/blocks': {
    summary: 'The users whom the caller has blocked',
    access: 'user',
    visitors: true,
    query: blockQuerySchema,
    response: blockListSchema,
  },
  'PUT /me/blocks/:id': {
    summary: 'Block a user: no chat, challenge, pairing or new match between the two',
    access: 'user',
    visitors: true,
    rateLimit: { name: 'blocks', points: 30, duration: 60, by: 'user' },
    response: blockListSchema,
  },
  'DELETE /me/blocks/:id': {
    summary: 'Lift a block',
    access: 'user',
    visitors: true,
    response: blockListSchema,
  },
  'POST /reports': {
    summary: 'Report a user to the moderators, with a match and its chat',
    access: 'user',
    visitors: true,
    rateLimit: { name: 'reports', points: 10, duration: 600, by: 'user' },
    body: reportRequestSchema,
    status: 201,
    response: emptyResponseSchema,
  },
  'GET /moderation/reports': {
    summary: 'The reports, newest first',
    access: 'moderator',
    query: reportQuerySchema,
    response: reportListSchema,
  },
  'POST /moderation/actions': {
    summary: 'Mute, rename or close a user, undo that, or dismiss a report',
    access: 'moderator',
    body: actionRequestSchema,
    status: 201,
    response: actionSchema,
  },
  'POST /moderation/users/:id/reset': {
    summary: 'Make a one-time code with which an account can set a new password',
    access: 'moderator',
    status: 201,
    response: resetCodeSchema,
  },
  'GET /moderation/actions': {
    summary: 'The record of what moderators have done, newest first',
    access: 'moderator',
    query: pageQuerySchema,
    response: actionListSchema,
  },
} as const satisfies Contracts;
