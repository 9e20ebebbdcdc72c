import { chatLineSchema, chatLogSchema, chatQuerySchema, sayRequestSchema } from '../chat.ts';
import { CHAT_LIMIT, type Contracts } from './contract.ts';

export const chatContracts = {
  'GET /matches/:id/chat': {
    summary:
      "The last 100 lines of chat that the caller may read. In a private match, only the players get the players' lines",
    access: 'anyone',
    visitors: true,
    query: chatQuerySchema,
    response: chatLogSchema,
  },
  'POST /matches/:id/chat': {
    summary: 'Say something, or send a quick phrase',
    access: 'user',
    visitors: true,
    rateLimit: CHAT_LIMIT,
    body: sayRequestSchema,
    status: 201,
    response: chatLineSchema,
  },
} as const satisfies Contracts;
