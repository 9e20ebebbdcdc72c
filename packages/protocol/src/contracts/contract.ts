import { z } from 'zod';

/**
 * Who may call an operation. `anyone` authenticates an optional token and `ignored` never reads it. `probe` is like
 * `ignored`, without rate limits.
 */
export type Access = 'probe' | 'ignored' | 'anyone' | 'user' | 'account' | 'moderator';

/** Allows `points` calls per `duration` seconds. Operations with the same `name` share one counter. */
export interface RateLimit {
  name: string;
  points: number;
  duration: number;
  /**
   * The counter's key. With `handler`, the operation's handler counts by user, because a socket message shares the
   * limit.
   */
  by: 'user' | 'address' | 'handler';
}

/** One HTTP operation. The server's router, the OpenAPI document and the client's types derive from it. */
export interface Contract {
  summary: string;
  access: Access;
  /** If set, no token is needed on a members-only site. All other operations there need one, regardless of `access`. */
  outsiders?: true;
  /**
   * If set, a visitor may call it: a user who entered a members-only site with a tournament's ID. An `:id` of a match,
   * series or tournament must then belong to that tournament. `outsiders` implies it.
   */
  visitors?: true;
  /** If set, a bot account gets 403. */
  peopleOnly?: true;
  rateLimit?: RateLimit;
  /** If set, the request has priority over all others. Used for moves. */
  urgent?: true;
  /** If set, a repeat does no harm and gets a fresh response, so `Idempotency-Key` is ignored. */
  idempotent?: true;
  /** What a successful response does to the session cookie. With `set`, the response must contain `user`. */
  cookie?: 'set' | 'clear';
  query?: z.ZodType;
  body?: z.ZodType;
  status?: 201;
  response: z.ZodType;
}

/** Contracts by method and path. The path is relative to `/api`. */
export type Contracts = Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`, Contract>;

/** The `Idempotency-Key` header. */
export const idempotencyKeySchema = z
  .string()
  .regex(/^[\w-]{16,200}$/, 'Idempotency-Key must be 16 to 200 random letters, digits, - or _')
  .describe('A random value. A repeat of the same request with it, within 24 hours, gets the first response');

export const CHANGES_LIMIT = { name: 'changes', points: 30, duration: 60, by: 'user' } as const;
export const MATCHES_LIMIT = { name: 'matches', points: 120, duration: 60, by: 'handler' } as const;
export const CHAT_LIMIT = { name: 'chat', points: 8, duration: 10, by: 'handler' } as const;
