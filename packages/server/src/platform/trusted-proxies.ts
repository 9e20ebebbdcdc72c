/** Parses `TRUST_PROXY`: the proxies whose forwarding headers are trusted. */
import { isIP } from 'node:net';
import proxyAddr from 'proxy-addr';

/** Addresses, subnets and range names, or the number of proxy hops. */
export type TrustedProxies = string[] | number;

/** `hop` is 0 for the direct peer. */
export type TrustFunction = (address: string, hop: number) => boolean;

const RANGE_NAMES = ['loopback', 'linklocal', 'uniquelocal'];
/** RFC 6598 shared address space, which Tailscale and many hosting platforms use for proxies. */
const SHARED_ADDRESSES = '100.64.0.0/10';

export function compileTrust(proxies: TrustedProxies): TrustFunction {
  if (typeof proxies === 'number') return (_address, hop) => hop < proxies;
  return proxyAddr.compile(proxies.includes('uniquelocal') ? [...proxies, SHARED_ADDRESSES] : proxies);
}

/** Returns undefined if `text` is invalid. */
export function parseTrustedProxies(text: string): TrustedProxies | undefined {
  if (/^\d$/.test(text.trim())) return Number(text);
  const list = text.split(',').map((item) => item.trim());
  // proxy-addr would parse `8080` or `10/8` as an address in 0.0.0.0/8, and so trust no proxy.
  if (!list.every((item) => RANGE_NAMES.includes(item) || isIP(item.split('/')[0] ?? ''))) return undefined;
  try {
    compileTrust(list);
    return list;
  } catch {
    return undefined;
  }
}
