import type { IncomingMessage } from 'node:http';
import type Koa from 'koa';
import type { Logger } from 'pino';
import { compileTrust, type TrustedProxies } from '../../platform/trusted-proxies.ts';

/** The response to a request with this header has a `ProxyVerdict` in the same header. Used by `doctor`. */
export const PROXY_CHECK = 'proxy-check';

/** `unforwarded` means that the request has no `X-Forwarded-For`: there is no proxy, or it does not set the header. */
export type ProxyVerdict = 'trusted' | 'untrusted' | 'unforwarded';

/** Throttles the warning, because any client can send these headers. */
const WARNING_INTERVAL_MS = 60 * 60_000;
const FORWARDING_HEADERS = [
  'x-forwarded-for',
  'x-forwarded-proto',
  'x-forwarded-host',
  'x-real-ip',
  'forwarded',
];

/** Logs a warning about an untrusted proxy, behind which all clients would share one address's rate limits. */
export function createProxyCheckMiddleware(proxies: TrustedProxies, log: Logger): Koa.Middleware {
  const isTrusted = compileTrust(proxies);
  const getPeerAddress = ({ socket }: IncomingMessage): string =>
    socket.remoteAddress?.replace(/^::ffff:/, '') ?? '';
  let warnedAt = -Infinity;

  function warnIfUntrusted(peer: string): void {
    if (performance.now() - warnedAt < WARNING_INTERVAL_MS || isTrusted(peer, 0)) return;
    warnedAt = performance.now();
    log.warn(
      `Forwarded headers from ${peer} were ignored. If that is your proxy, add it to TRUST_PROXY. ` +
        'Until then all visitors share its rate limits.',
    );
  }

  function getProxyVerdict(request: IncomingMessage): ProxyVerdict {
    if (!request.headers['x-forwarded-for']) return 'unforwarded';
    return isTrusted(getPeerAddress(request), 0) ? 'trusted' : 'untrusted';
  }

  return (ctx, next) => {
    const { headers } = ctx.req;
    if (FORWARDING_HEADERS.some((name) => name in headers)) warnIfUntrusted(getPeerAddress(ctx.req));
    if (PROXY_CHECK in headers) ctx.set(PROXY_CHECK, getProxyVerdict(ctx.req));
    return next();
  };
}
