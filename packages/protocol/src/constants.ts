/** The protocol's enumerations and limits. This file does not import zod, to keep it out of the client bundle. */

export const VISIBILITIES = ['private', 'public'] as const;
export const BOT_LEVELS = ['easy', 'medium', 'hard', 'master'] as const;
export const OPPONENTS = ['human', 'bot:easy', 'bot:medium', 'bot:hard', 'bot:master'] as const;
export const STATUSES = ['open', 'running', 'finished'] as const;
/** How a match was created. */
export const ORIGINS = [
  'link',
  'lobby',
  'bot',
  'rematch',
  'challenge',
  'pairing',
  'series',
  'tournament',
] as const;
/** The cause of an ending that did not come from the rules. */
export const ENDING_CAUSES = [
  'cancelled',
  'aborted',
  'resigned',
  'departed',
  'time',
  'absent',
  'stalled',
  'noShow',
  'idle',
  'restored',
] as const;
export const PHRASES = ['hello', 'goodLuck', 'wellPlayed', 'oops', 'thanks', 'goodGame'] as const;
export const REPORT_REASONS = ['abuse', 'name', 'cheating', 'stalling', 'other'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];
export type Status = (typeof STATUSES)[number];
export type Phrase = (typeof PHRASES)[number];
export type ReportReason = (typeof REPORT_REASONS)[number];

export const MAX_NAME_LENGTH = 40;
export const MAX_MATCH_NOTE_LENGTH = 2_000;
export const MIN_USERNAME_LENGTH = 2;
export const MAX_USERNAME_LENGTH = 30;
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 4096;
export const MAX_NOTE_LENGTH = 500;
export const MAX_CHAT_LENGTH = 200;
export const CHAT_PAGE_LINES = 100;
export const MAX_BODY_BYTES = 64 * 1024;

/** A guest who never played is deleted after this many days of inactivity. */
export const IDLE_GUEST_DAYS = 30;
/** The session cookie's lifetime, which is the longest that browsers allow. Every page load renews it. */
export const COOKIE_LIFETIME_DAYS = 400;
/** Retention period of a banned name, and of a deleted user's sanctions and open reports. */
export const MODERATION_KEPT_DAYS = 90;

/** Each error code, with its HTTP status. */
export const ERROR_STATUS = {
  malformed: 400,
  weakPassword: 400,
  unauthorized: 401,
  wrongLogin: 401,
  noSeat: 403,
  forbidden: 403,
  needsAccount: 403,
  needsInvite: 403,
  wrongPassword: 403,
  closed: 403,
  muted: 403,
  unreachable: 403,
  friendsOnly: 403,
  notFound: 404,
  stale: 409,
  illegal: 409,
  full: 409,
  notStarted: 409,
  finished: 409,
  notFinished: 409,
  taken: 409,
  busy: 409,
  away: 409,
  offeredEnough: 409,
  newerRules: 409,
  tooLarge: 413,
  tooFast: 429,
  tooMany: 429,
  internal: 500,
  unavailable: 503,
  diskFull: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;
