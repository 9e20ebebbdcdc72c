import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import type { Config } from '../config.ts';
import { compileTrust, type TrustFunction } from '../trusted-proxies.ts';

/** IPv6 addresses are keyed by their /64 prefix, because one subscriber gets a whole /64. */
function toRateLimitKey(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return 'parts' in parsed ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Resolves a request's client address and origin. `X-Forwarded-*` headers are used only from a trusted proxy. */
export class ClientAddressResolver {
  private readonly config: Pick<Config, 'trustedProxies' | 'publicOrigin'>;
  private readonly isTrustedProxy: TrustFunction;

  constructor(config: Pick<Config, 'trustedProxies' | 'publicOrigin'>) {
    this.config = config;
    this.isTrustedProxy = compileTrust(config.trustedProxies);
  }

  getAddress(request: IncomingMessage): string {
    return toRateLimitKey(request.socket.remoteAddress ? proxyAddr(request, this.isTrustedProxy) : '');
  }

  /** Returns the socket's peer address, or undefined if the peer is a trusted proxy. */
  getDirectAddress({ remoteAddress = '' }: Socket): string | undefined {
    return this.isTrustedProxy(remoteAddress, 0) ? undefined : toRateLimitKey(remoteAddress);
  }

  /** Returns `publicOrigin` if configured, else the origin that the request was sent to. */
  getOrigin(request: IncomingMessage): string {
    const scheme = this.getForwardedHeader(request, 'proto') === 'https' ? 'https' : 'http';
    return this.config.publicOrigin ?? `${scheme}://${this.getHost(request)}`;
  }

  /** Browsers always send `Origin`. A request without it comes from another program and is accepted. */
  isSameOrigin(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined || origin === this.config.publicOrigin) return true;
    return URL.canParse(origin) && new URL(origin).host === this.getHost(request).toLowerCase();
  }

  private getHost(request: IncomingMessage): string {
    return this.getForwardedHeader(request, 'host') ?? request.headers.host ?? 'localhost';
  }

  private getForwardedHeader(request: IncomingMessage, name: 'host' | 'proto'): string | undefined {
    const value = request.headers[`x-forwarded-${name}`];
    if (typeof value !== 'string' || !this.isTrustedProxy(request.socket.remoteAddress ?? '', 0))
      return undefined;
    return value.split(',')[0]?.trim();
  }
}
