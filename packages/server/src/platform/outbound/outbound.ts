/** Outbound requests to user-supplied URLs, with SSRF protection, timeouts and a per-origin concurrency limit. */
import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Quota } from '../limits/quota.ts';
import { ApiError } from '../api-error.ts';
import { getHost, isPrivateName, isPublicAddress, getPort, type AllowedHost } from '../hosts.ts';
import { sendPost, type PostResponse, type Post } from './post.ts';

const MAX_URL_LENGTH = 2_000;
const CHECK_TIMEOUT_MS = 2_000;
const SEND_TIMEOUT_MS = 10_000;
export const MAX_REQUESTS_PER_RECEIVER = 100;

export interface Outcome {
  /** `gone`: the URL should be deleted. `refused`: a retry would fail again. `unavailable`: a retry may succeed. */
  result: 'delivered' | 'gone' | 'refused' | 'unavailable';
  /** Undefined if there was no response. */
  status?: number;
  retryAfterMs?: number;
}

export type Resolver = (name: string) => Promise<LookupAddress[]>;

const UNAVAILABLE: Outcome = { result: 'unavailable', retryAfterMs: 0 };

const createNotPublicError = (): ApiError =>
  new ApiError('malformed', 'The address must be https, on a public host.');

function toOutcome({ status, retryAfterMs }: PostResponse): Outcome {
  if (status >= 200 && status < 300) return { result: 'delivered', status };
  if (status === 404 || status === 410) return { result: 'gone', status };
  if (status === 408 || status === 429 || status >= 500)
    return { result: 'unavailable', status, retryAfterMs };
  return { result: 'refused', status };
}

export class Outbound {
  private readonly allowed: readonly AllowedHost[];
  private readonly resolve: Resolver;
  private readonly timeoutMs: number;
  private readonly inProgress = new Quota(MAX_REQUESTS_PER_RECEIVER);

  constructor(
    allowed: readonly AllowedHost[],
    resolve: Resolver = (name) => lookup(name, { all: true }),
    timeoutMs = SEND_TIMEOUT_MS,
  ) {
    this.allowed = allowed;
    this.resolve = resolve;
    this.timeoutMs = timeoutMs;
  }

  /**
   * Returns the normalized URL, or throws `malformed`. A DNS failure is accepted, because every request is validated
   * again.
   */
  async validateUrl(address: string): Promise<string> {
    const url = this.parseUrl(address);
    const resolved = this.resolveAddresses(url).catch((error: unknown) => {
      if (error instanceof ApiError) throw error;
    });
    await Promise.race([resolved, sleep(CHECK_TIMEOUT_MS, undefined, { ref: false })]);
    return url.href;
  }

  /** Makes one attempt. It connects to the validated IP addresses, which prevents DNS rebinding. */
  async send(address: string, post: Post): Promise<Outcome> {
    let release: (() => void) | undefined;
    try {
      const url = this.parseUrl(address);
      release = this.inProgress.tryAcquire(url.origin, 1);
      if (!release) return UNAVAILABLE;
      return toOutcome(await sendPost(url, () => this.resolveAddresses(url), post, this.timeoutMs));
    } catch (error) {
      return error instanceof ApiError ? { result: 'refused' } : UNAVAILABLE;
    } finally {
      release?.();
    }
  }

  private isAllowed(url: URL): boolean {
    return this.allowed.some(
      ({ host, port = getPort(url) }) => host === getHost(url) && port === getPort(url),
    );
  }

  private parseUrl(address: string): URL {
    if (!URL.canParse(address)) throw createNotPublicError();
    const url = new URL(address);
    if (url.href.length > MAX_URL_LENGTH || url.username || url.password)
      throw new ApiError('malformed', 'The address is too long, or holds a password.');
    const host = getHost(url);
    const isPermitted = this.isAllowed(url)
      ? ['http:', 'https:'].includes(url.protocol)
      : url.protocol === 'https:' && (isIP(host) ? isPublicAddress(host) : !isPrivateName(host));
    if (!isPermitted) throw createNotPublicError();
    return url;
  }

  private async resolveAddresses(url: URL): Promise<LookupAddress[]> {
    const host = getHost(url);
    const found = isIP(host) ? [{ address: host, family: isIP(host) }] : await this.resolve(host);
    if (!this.isAllowed(url) && !found.every(({ address }) => isPublicAddress(address)))
      throw createNotPublicError();
    return found;
  }
}
