import { setTimeout as sleep } from 'node:timers/promises';
import { pickRandom, type Random } from '@evr/game';
import type { ErrorResponse, Orders, Session } from '@evr/protocol';
import { requireSuccess, retryUntilResolved } from './connection.ts';
import { StallError } from './client-history.ts';
import { attemptRequest } from './request.ts';

/** A job that fails during an outage backs off for about the outage's duration. */
const TIMEOUT_MS = 120_000;

/** HTTP client. Each request goes to a random node, and is retried until its outcome is known. */
export class Api {
  private readonly urls: readonly string[];
  readonly abortSignal: AbortSignal;
  private readonly random: Random;

  constructor(urls: readonly string[], abortSignal: AbortSignal, random: Random) {
    this.urls = urls;
    this.abortSignal = abortSignal;
    this.random = random;
  }

  readonly pickNode = (): string => pickRandom(this.random, this.urls);

  async get<T extends object>(path: string, token?: string): Promise<T> {
    return requireSuccess(await this.sendRequest<T>(path, token));
  }

  async post<T extends object>(path: string, token?: string, body = {}): Promise<T> {
    return requireSuccess(await this.sendRequest<T>(path, token, body));
  }

  /** Fails with `illegal` or `finished` if the Clash has ended meanwhile, which is ignored. */
  async putOrders(match: string, token: string, body: Orders): Promise<void> {
    const response = await retryUntilResolved(this.abortSignal, () =>
      attemptRequest(`${this.pickNode()}/api/matches/${match}/orders`, { method: 'PUT', token, body }),
    );
    if ('error' in response && !['illegal', 'finished'].includes(response.error.code))
      requireSuccess(response);
  }

  createGuest(): Promise<Session> {
    return this.post('guests');
  }

  /** A retry after a lost response fails with `finished`, which is ignored. */
  async resignMatch(match: string, token: string): Promise<void> {
    const response = await this.sendRequest(`matches/${match}/resign`, token, {});
    if ('error' in response && response.error.code !== 'finished') requireSuccess(response);
  }

  /** Polls `path` until `predicate` holds. Throws `StallError` after `TIMEOUT_MS`. */
  async pollUntil<T extends object>(
    path: string,
    description: string,
    predicate: (response: T) => boolean,
  ): Promise<T> {
    const deadline = performance.now() + TIMEOUT_MS;
    for (let wait = 50; ; wait = Math.min(2 * wait, 1_000)) {
      const response = await this.get<T>(path);
      if (predicate(response)) return response;
      if (performance.now() > deadline) throw new StallError(`${description} timed out at ${path}.`);
      await sleep(wait);
    }
  }

  sendRequest<T extends object>(path: string, token?: string, body?: object): Promise<T | ErrorResponse> {
    return retryUntilResolved(this.abortSignal, () =>
      attemptRequest<T>(`${this.pickNode()}/api/${path}`, { token, body }),
    );
  }
}
