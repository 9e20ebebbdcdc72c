import { CONTRACTS, type Api, type OperationKey } from '@evr/protocol';
import type { Redis } from 'ioredis';
import {
  RateLimiterMemory,
  RateLimiterRedis,
  RateLimiterRes,
  type RateLimiterAbstract,
} from 'rate-limiter-flexible';
import { ApiError } from '../api-error.ts';
import { Quota, type Release } from './quota.ts';

/**
 * Each rate allows `points` per `duration` seconds. `local` rates are counted per node. Per-address rates allow for
 * 256 clients behind one IP address. docs/hosts/guarantees.md lists them.
 */
const SERVER_RATES = {
  files: { points: 60_000, duration: 60, local: true },
  requests: { points: 10_000, duration: 10, local: true },
  handshakes: { points: 3_000, duration: 60, local: true },
  invitations: { points: 300, duration: 600, local: false },
  logins: { points: 300, duration: 60, local: false },
  guesses: { points: 10, duration: 300, local: false },
  guessesAtName: { points: 50, duration: 3_600, local: false },
  guestProgressKb: { points: 50_000, duration: 3_600, local: false },
  /** All spectators of one match, or everybody in one tournament. Each line is sent to every reader. */
  roomLines: { points: 60, duration: 10, local: false },
  savedResponseKb: { points: 10_000, duration: 600, local: true },
  pictures: { points: 30, duration: 60, local: true },
} as const;

export type Rate =
  keyof typeof SERVER_RATES | Extract<Api[OperationKey], { rateLimit: unknown }>['rateLimit']['name'];

/** The limits that belong to no single operation, and those of the contracts. */
export const RATES = {
  ...SERVER_RATES,
  ...Object.fromEntries(
    Object.values(CONTRACTS).flatMap(({ rateLimit }) => (rateLimit ? [[rateLimit.name, rateLimit]] : [])),
  ),
} as Record<Rate, { points: number; duration: number; local?: boolean }>;

export const MAX_OPEN_MATCHES = 30;

const MB = 1024 * 1024;

/** Concurrent resource limits on each node. They are per IP address, unless the name says otherwise. */
export const QUOTAS = {
  /**
   * TCP connections, including idle ones and those with an incomplete request. A browser opens six, plus one
   * WebSocket.
   */
  connections: 2_500,
  /** Queued or running requests and socket messages, and WebSockets before their handshake. */
  work: 2_000,
  /** Sockets and long polls. */
  listeners: 1_000,
  userListeners: 500,
  siteListeners: 20_000,
  /** Data exports that are being streamed. */
  exports: 10,
  userExports: 5,
  siteExports: 40,
  /** Bytes of request bodies in progress, and of responses and messages that the client has not read. */
  unreadBytes: 32 * MB,
} as const;

type QuotaName = keyof typeof QUOTAS;

/** The total for all addresses. It applies even when rate limits are disabled. */
const MAX_UNREAD_BYTES = 256 * MB;

const RETRY_AFTER_SECONDS = 60;

const releaseNothing: Release = () => undefined;

export const createTooManyRequestsError = (): ApiError =>
  new ApiError('tooMany', 'Too many requests from one address are in progress.', 1);

export class Limits {
  readonly enabled: boolean;
  private readonly redis?: Redis;
  private readonly scale: number;
  private readonly limiters = new Map<Rate, RateLimiterAbstract>();
  readonly quotas: Record<QuotaName, Quota>;
  private readonly totalUnreadBytes = new Quota(MAX_UNREAD_BYTES);

  constructor(enabled: boolean, redis?: Redis, scale = 1) {
    this.enabled = enabled;
    this.redis = redis;
    this.scale = scale;
    const quotas = Object.entries(QUOTAS).map(([name, limit]) => [name, new Quota(limit * scale)]);
    this.quotas = Object.fromEntries(quotas) as Record<QuotaName, Quota>;
  }

  /** Consumes `points` for `key`, and throws `tooFast` if the rate is exceeded. */
  async consumePoints(rate: Rate, key: string, points = 1): Promise<void> {
    if (!this.enabled) return;
    try {
      await this.getLimiter(rate).consume(key, points);
    } catch (rejection) {
      if (!(rejection instanceof RateLimiterRes)) throw rejection;
      const seconds = Math.max(1, Math.ceil(rejection.msBeforeNext / 1000));
      throw new ApiError('tooFast', `Too many ${rate}. Try again in ${seconds} s.`, seconds);
    }
  }

  /** Returns `points` that `consumePoints` charged. */
  async refundPoints(rate: Rate, key: string, points = 1): Promise<void> {
    if (this.enabled) await this.getLimiter(rate).reward(key, points);
  }

  /** Consumes `points`, and returns whether the rate is exceeded. */
  async isRateLimited(rate: Rate, key: string, points = 1): Promise<boolean> {
    if (!this.enabled) return false;
    return (
      (await this.getLimiter(rate).penalty(key, points)).consumedPoints > RATES[rate].points * this.scale
    );
  }

  assertBelowLimit(count: number, maxCount: number, what: string): void {
    if (this.enabled && count >= maxCount)
      throw new ApiError('tooMany', `The limit is ${maxCount} ${what}.`, RETRY_AFTER_SECONDS);
  }

  /** Charges `amount` to the address's quota until released. Returns undefined if the quota is exhausted. */
  tryAcquire(what: QuotaName, address: string, amount = 1): Release | undefined {
    return this.enabled ? this.quotas[what].tryAcquire(address, amount) : releaseNothing;
  }

  /** Like `tryAcquire` for unread bytes, which are also charged to the node's total. */
  tryAcquireUnreadBytes(address: string, bytes: number): Release | undefined {
    const releases = [
      this.tryAcquire('unreadBytes', address, bytes),
      this.totalUnreadBytes.tryAcquire('node', bytes),
    ];
    const releaseBoth = (): void => releases.forEach((release) => release?.());
    if (releases.every(Boolean)) return releaseBoth;
    releaseBoth();
    return undefined;
  }

  /** Charges a socket or long poll until released. Throws `tooMany` if a quota is exhausted. */
  acquireListener(address: string, userId?: string): Release {
    const keys = { listeners: address, userListeners: userId, siteListeners: 'site' };
    return this.acquireAll('sockets and long polls', keys);
  }

  /** Like `acquireListener`, for a data export. */
  acquireExport(address: string, userId: string): Release {
    return this.acquireAll('exports', { exports: address, userExports: userId, siteExports: 'site' });
  }

  private acquireAll(what: string, keys: Partial<Record<QuotaName, string>>): Release {
    using releases = new DisposableStack();
    for (const [name, key] of Object.entries(keys) as [QuotaName, string | undefined][]) {
      if (key === undefined) continue;
      const release = this.tryAcquire(name, key);
      const message = `The limit is ${this.quotas[name].limit} ${what} at once (${name}).`;
      if (!release) throw new ApiError('tooMany', message, RETRY_AFTER_SECONDS);
      releases.defer(release);
    }
    const acquired = releases.move();
    return () => acquired.dispose();
  }

  private getLimiter(rate: Rate): RateLimiterAbstract {
    let limiter = this.limiters.get(rate);
    if (limiter) return limiter;
    const { points, duration, local } = RATES[rate];
    const options = { points: points * this.scale, duration, keyPrefix: `evr:${rate}` };
    limiter = new RateLimiterMemory(options);
    // While Redis is unavailable, each node falls back to its in-memory limiter.
    if (this.redis && !local)
      limiter = new RateLimiterRedis({ ...options, storeClient: this.redis, insuranceLimiter: limiter });
    this.limiters.set(rate, limiter);
    return limiter;
  }
}
