import type { LookupAddress } from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';

const MAX_HEADER_BYTES = 16 * 1024;
const MAX_RETRY_AFTER_MS = 24 * 60 * 60_000;

export interface Post {
  headers: Record<string, string | number>;
  body: string | Buffer;
}

export interface PostResponse {
  status: number;
  retryAfterMs: number;
}

/** Discord's API before version 8, which an unversioned URL selects, sends `Retry-After` in milliseconds. */
const LEGACY_DISCORD_PATH = /^\/api\/(v[67]\/)?webhooks\//;

/** `Retry-After` is either a delay or an HTTP date. */
function parseRetryAfter(url: URL, header = ''): number {
  const unitMs = LEGACY_DISCORD_PATH.test(url.pathname) ? 1 : 1000;
  const ms = /^\d+(\.\d+)?$/.test(header) ? Number(header) * unitMs : Date.parse(header) - Date.now();
  return ms > 0 ? Math.min(ms, MAX_RETRY_AFTER_MS) : 0;
}

/** Reads only the status and headers and then closes the connection, so redirects and the body are ignored. */
export function sendPost(
  url: URL,
  resolveHost: () => Promise<LookupAddress[]>,
  { headers, body }: Post,
  timeoutMs: number,
): Promise<PostResponse> {
  const lookup: LookupFunction = (_name, { all }, done) =>
    void resolveHost().then(
      (found) => (all ? done(null, found) : done(null, found[0]?.address ?? '', found[0]?.family)),
      (error: Error) => done(error, []),
    );
  return new Promise((resolve, reject) => {
    const request = (url.protocol === 'https:' ? https : http).request(url, {
      method: 'POST',
      headers: { 'User-Agent': 'empire-vs-rebellion', ...headers },
      lookup,
      // A shared agent could reuse a connection or use a proxy, and both bypass `lookup`.
      agent: false,
      maxHeaderSize: MAX_HEADER_BYTES,
      signal: AbortSignal.timeout(timeoutMs),
    });
    request.on('response', ({ statusCode = 0, headers: responseHeaders }) => {
      resolve({ status: statusCode, retryAfterMs: parseRetryAfter(url, responseHeaders['retry-after']) });
      request.destroy();
    });
    request.on('error', reject);
    // A 101 response closes the request without a `response` or `error` event.
    request.on('close', () => reject(new Error('The connection closed without a response.')));
    request.end(body);
  });
}
