import {
  challengeListSchema,
  challengeRequestSchema,
  challengeSchema,
  featuredSchema,
  pairingSchema,
  seekRequestSchema,
} from '../pairing.ts';
import type { Contracts } from './contract.ts';

export const pairingContracts = {
  'POST /pairing': {
    summary: 'Look for an opponent. The search lasts while the caller has a socket open or keeps asking',
    access: 'user',
    peopleOnly: true,
    rateLimit: { name: 'searches', points: 30, duration: 60, by: 'user' },
    body: seekRequestSchema,
    response: pairingSchema,
  },
  'GET /pairing': {
    summary: "The caller's search, or the match that it led to",
    access: 'user',
    response: pairingSchema,
  },
  'DELETE /pairing': {
    summary: 'Stop looking for an opponent',
    access: 'user',
    response: pairingSchema,
  },
  'POST /challenges': {
    summary: 'Challenge an account',
    access: 'user',
    rateLimit: { name: 'challenges', points: 10, duration: 60, by: 'user' },
    body: challengeRequestSchema,
    status: 201,
    response: challengeSchema,
  },
  'GET /challenges': {
    summary: 'Challenges to and from the caller',
    access: 'user',
    response: challengeListSchema,
  },
  'POST /challenges/:id/accept': {
    summary: 'Accept a challenge, which starts its match',
    access: 'user',
    response: challengeSchema,
  },
  'DELETE /challenges/:id': {
    summary: 'Decline or withdraw a challenge',
    access: 'user',
    visitors: true,
    response: challengeSchema,
  },
  'GET /featured': {
    summary: 'The running public match most worth watching',
    access: 'ignored',
    response: featuredSchema,
  },
} as const satisfies Contracts;
