import { z } from 'zod';
import { chatQuerySchema, sayRequestSchema } from '../chat.ts';
import { idSchema } from '../matches.ts';
import {
  claimSchema,
  correctionRequestSchema,
  entrantRequestSchema,
  entrantResponseSchema,
  newTournamentSchema,
  removalRequestSchema,
  resultRequestSchema,
  swapRequestSchema,
  tournamentChatLineSchema,
  tournamentChatSchema,
  tournamentListQuerySchema,
  tournamentListSchema,
  tournamentLiveSchema,
  tournamentQuerySchema,
  tournamentRequestSchema,
  tournamentSchema,
  tournamentWebhookSchema,
  trophyListSchema,
} from '../tournaments.ts';
import { CHAT_LIMIT, type Contracts } from './contract.ts';

const TOURNAMENT_CHANGES_LIMIT = { name: 'tournamentChanges', points: 60, duration: 60, by: 'user' } as const;
/** One organiser may enter a whole field, or all of a round's results. */
const BOARD_LIMIT = { name: 'boardChanges', points: 400, duration: 60, by: 'user' } as const;

export const tournamentsContracts = {
  'GET /tournaments': {
    summary: 'The listed tournaments, newest first',
    access: 'anyone',
    query: tournamentListQuerySchema,
    response: tournamentListSchema,
  },
  'GET /me/tournaments': {
    summary: 'The tournaments that the caller organises or has entered, newest first',
    access: 'user',
    visitors: true,
    query: tournamentListQuerySchema,
    response: tournamentListSchema,
  },
  'DELETE /me/tournament-notices/:id': {
    summary: "Remove a tournament's cancellation, removal or correction notice from the inbox",
    access: 'user',
    visitors: true,
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    response: z.object({}),
  },
  'GET /tournaments/:id': {
    summary: 'A tournament, with its standings and pairings',
    access: 'anyone',
    visitors: true,
    query: tournamentQuerySchema,
    response: tournamentSchema,
  },
  'GET /tournaments/:id/live': {
    summary:
      "A tournament's version, and the score at each table. Without a socket, poll this and read the rest when it changes",
    access: 'anyone',
    visitors: true,
    response: tournamentLiveSchema,
  },
  'GET /tournaments/:id/chat': {
    summary: "The last 100 lines of a tournament's chat",
    access: 'anyone',
    visitors: true,
    query: chatQuerySchema,
    response: tournamentChatSchema,
  },
  'GET /trophies/:userId': {
    summary: "A user's places on a podium, newest first",
    access: 'anyone',
    response: trophyListSchema,
  },
  'POST /tournaments': {
    summary: 'Create a tournament. Its organiser is not entered',
    access: 'account',
    rateLimit: { name: 'tournaments', points: 20, duration: 60, by: 'user' },
    body: newTournamentSchema,
    status: 201,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/join': {
    summary: 'Enter a tournament, or come back to it',
    access: 'user',
    visitors: true,
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/leave': {
    summary: 'Leave a tournament, and forfeit any match in it that is running',
    access: 'user',
    visitors: true,
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/chat': {
    summary: "Write in a tournament's chat. For its players and its organiser",
    access: 'user',
    visitors: true,
    rateLimit: CHAT_LIMIT,
    body: sayRequestSchema,
    status: 201,
    response: tournamentChatLineSchema,
  },
  'PUT /tournaments/:id/webhook': {
    summary: 'Post the pairings and results to this address. For the organiser',
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    body: tournamentWebhookSchema,
    response: tournamentSchema,
  },
  'DELETE /tournaments/:id/webhook': {
    summary: 'Stop posting to the webhook. For the organiser',
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/takedown': {
    summary: "Remove a tournament's name, unlist it, and cancel it unless it is over. For moderators",
    access: 'moderator',
    response: tournamentSchema,
  },
  'POST /tournaments/:id/start': {
    summary: 'Start a tournament. For the organiser',
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/pause': {
    summary: 'Pair no more rounds for now. For the organiser',
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/resume': {
    summary: 'Pair rounds again. For the organiser',
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/next': {
    summary: 'Cut short the break between two rounds. For the organiser',
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/cancel': {
    summary: 'Cancel a tournament, and call off its matches. For the organiser',
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/removals': {
    summary: 'Remove a player for good. For the organiser',
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    body: removalRequestSchema,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/corrections': {
    summary: "Set a table's result, and call off its match if that still runs. For the organiser",
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    body: correctionRequestSchema,
    response: tournamentSchema,
  },
  'PUT /tournaments/:id': {
    summary: "Replace a tournament's settings before it starts. For organisers",
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    body: tournamentRequestSchema,
    response: tournamentSchema,
  },
  'PUT /tournaments/:id/season': {
    summary: 'Move a tournament into a season or out of it, at any time. For organisers',
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    body: z.object({ season: idSchema.nullable() }),
    response: tournamentSchema,
  },
  'POST /tournaments/:id/organisers': {
    summary: "Name an account as a co-organiser. For the tournament's creator",
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    body: z.object({ username: z.string().max(100) }),
    response: tournamentSchema,
  },
  'DELETE /tournaments/:id/organisers/:userId': {
    summary: "Remove a co-organiser. For the tournament's creator, and for that co-organiser",
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/entrants': {
    summary:
      'Over the board: enter a player who has no device. A name from an earlier evening is the same player. For organisers',
    access: 'user',
    status: 201,
    rateLimit: BOARD_LIMIT,
    body: entrantRequestSchema,
    response: entrantResponseSchema,
  },
  'POST /tournaments/:id/claim-codes': {
    summary:
      'Create the code with which a player takes over an unclaimed entry. It replaces any earlier one. For organisers',
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    body: removalRequestSchema,
    response: claimSchema,
  },
  'POST /tournaments/:id/claims': {
    summary: "Take over an unclaimed entry, with that player's results in every tournament",
    access: 'user',
    visitors: true,
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    body: claimSchema,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/results': {
    summary:
      "Over the board: report a table's result. A player's report counts unless the opponent's differs, and an organiser's is final",
    access: 'user',
    visitors: true,
    rateLimit: BOARD_LIMIT,
    body: resultRequestSchema,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/swaps': {
    summary: "Over the board: exchange two players' seats in the current round. For organisers",
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    body: swapRequestSchema,
    response: tournamentSchema,
  },
  'POST /tournaments/:id/clock': {
    summary: 'Over the board: restart the round clock. For organisers',
    access: 'user',
    rateLimit: TOURNAMENT_CHANGES_LIMIT,
    response: tournamentSchema,
  },
} as const satisfies Contracts;
