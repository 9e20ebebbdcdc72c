import {
  createRequestSchema,
  historySchema,
  matchSchema,
  moveRequestSchema,
  presenceSchema,
  readQuerySchema,
} from '../matches.ts';
import { replaySchema } from '../replay.ts';
import { MATCHES_LIMIT, type Contracts } from './contract.ts';

export const playContracts = {
  'POST /matches': {
    summary: 'Create a match, and take a seat in it',
    access: 'user',
    rateLimit: MATCHES_LIMIT,
    body: createRequestSchema,
    status: 201,
    response: matchSchema,
  },
  'GET /matches/:id': {
    summary: 'Read a match. With `after`, wait up to 25 s for a later version',
    access: 'anyone',
    visitors: true,
    query: readQuerySchema,
    response: matchSchema,
  },
  'POST /matches/:id/moves': {
    summary: 'Make a move. It is stored before the answer is sent',
    access: 'user',
    visitors: true,
    idempotent: true,
    urgent: true,
    body: moveRequestSchema,
    response: matchSchema,
  },
  'POST /matches/:id/join': {
    summary: 'Take the free seat',
    access: 'user',
    visitors: true,
    response: matchSchema,
  },
  'POST /matches/:id/resign': {
    summary: 'Resign, or cancel a match that is still open',
    access: 'user',
    visitors: true,
    response: matchSchema,
  },
  'POST /matches/:id/abort': {
    summary: 'End a match with no result, before its first Clash',
    access: 'user',
    visitors: true,
    response: matchSchema,
  },
  'POST /matches/:id/claim': {
    summary: 'Claim the win from an opponent who owes a move, and has left or stalls',
    access: 'user',
    visitors: true,
    response: matchSchema,
  },
  'POST /matches/:id/rematch': {
    summary: 'Offer or accept a rematch. In a series, be ready for the next match',
    access: 'user',
    visitors: true,
    rateLimit: MATCHES_LIMIT,
    response: matchSchema,
  },
  'DELETE /matches/:id/rematch': {
    summary: 'Withdraw or decline a rematch',
    access: 'user',
    visitors: true,
    response: matchSchema,
  },
  'GET /matches/:id/events': {
    summary: 'The events so far, as the caller was told them',
    access: 'anyone',
    visitors: true,
    response: historySchema,
  },
  'GET /matches/:id/presence': {
    summary: 'Who is connected, and how many watch',
    access: 'anyone',
    visitors: true,
    response: presenceSchema,
  },
  'GET /matches/:id/replay': {
    summary: "A finished match's replay file",
    access: 'anyone',
    visitors: true,
    response: replaySchema,
  },
} as const satisfies Contracts;
