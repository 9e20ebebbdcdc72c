/** Validation of user-supplied hosts for outbound requests. */
import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Matches host names that resolve only on a private network, including names without a dot. */
const PRIVATE_NAME = /^[^.]*$|\.(localhost|local|localdomain|internal|lan|home\.arpa)$/;

/** Uses an allowlist of public ranges, so that unknown and reserved ranges are rejected. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

export const isPrivateName = (name: string): boolean => PRIVATE_NAME.test(name);

/** Returns the hostname without IPv6 brackets or a trailing dot. */
export const getHost = ({ hostname }: URL): string => hostname.replace(/^\[|\]$|\.+$/g, '');

export const getPort = ({ port, protocol }: URL): string => port || (protocol === 'https:' ? '443' : '80');

export interface AllowedHost {
  host: string;
  /** Undefined allows any port. */
  port: string | undefined;
}

function parseAllowedHost(text: string): AllowedHost | undefined {
  const authority = ipaddr.IPv6.isValid(text) ? `[${text}]` : text;
  if (/[/@?#*\s]/.test(authority) || !URL.canParse(`http://${authority}`)) return undefined;
  return { host: getHost(new URL(`http://${authority}`)), port: /:(\d+)$/.exec(authority)?.[1] };
}

/** Parses comma-separated `host[:port]` items. Returns undefined if any is invalid. */
export function parseAllowedHosts(list: string): AllowedHost[] | undefined {
  const hosts = list
    .split(',')
    .map((text) => text.trim())
    .filter(Boolean)
    .map(parseAllowedHost);
  return hosts.every((host) => host !== undefined) ? hosts : undefined;
}
