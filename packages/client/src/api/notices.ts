import type { Notice } from '@evr/protocol';
import type { ReadOperation } from './query-client.ts';

/** The reads that each socket notice invalidates. Every notice also invalidates `GET /me/inbox`. */
export const INVALIDATED_READS: Record<Exclude<Notice['type'], 'signedOut'>, ReadOperation[]> = {
  user: ['GET /me'],
  orders: ['GET /matches/:id/orders'],
  inbox: ['GET /me/notifications'],
  site: ['GET /site'],
  pairing: [],
  challenges: [],
  matches: ['GET /me/matches', 'GET /series/:id', 'GET /tournaments/:id/live'],
  friends: ['GET /me/friends', 'GET /online', 'GET /users/:username/relation'],
};
