import { networkInterfaces } from 'node:os';
import type { Config } from '../platform/config.ts';

const WILDCARD_HOSTS = [undefined, '0.0.0.0', '::'];
/** Bridge interfaces of containers and virtual machines, which other devices cannot reach. */
const VIRTUAL_INTERFACE_PATTERN = /^(docker|br-|veth|virbr|vmnet|vEthernet)/;

/** The startup message: the site's URLs for this machine and for other devices. */
export function formatAddressLines(
  { host, basePath, publicOrigin }: Config,
  port: number,
  getInterfaces = networkInterfaces,
): [string, ...string[]] {
  const formatUrl = (name: string): string =>
    `http://${name.includes(':') ? `[${name}]` : name}:${port}${basePath}`;
  const isWildcard = WILDCARD_HOSTS.includes(host);
  const ready = `Empire vs. Rebellion is ready at ${formatUrl(isWildcard || !host ? 'localhost' : host)}`;
  if (publicOrigin) return [ready, `Its public address is ${publicOrigin}${basePath}`];
  const lanAddresses = Object.entries(isWildcard ? getInterfaces() : {})
    .flatMap(([name, addresses = []]) => (VIRTUAL_INTERFACE_PATTERN.test(name) ? [] : addresses))
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [ready, ...lanAddresses.map(({ address }) => `On your home network, open ${formatUrl(address)}`)];
}
