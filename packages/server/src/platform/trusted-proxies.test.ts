import { readConfig } from './config.ts';
import { ClientAddressResolver } from './limits/client-address-resolver.ts';

test.each([
  ['1', '203.0.113.9', '198.51.100.2'],
  ['2', '203.0.113.9', '198.51.100.1'],
  ['0', '127.0.0.1', '127.0.0.1'],
  ['uniquelocal', '100.64.0.7', '198.51.100.2'],
  ['uniquelocal', '::ffff:172.18.0.1', '198.51.100.2'],
  ['uniquelocal', '100.128.0.7', '100.128.0.7'],
  ['loopback, 198.51.100.2/32', '127.0.0.1', '198.51.100.1'],
])('with TRUST_PROXY=%s, a forwarded request from %s counts as %s', (TRUST_PROXY, remoteAddress, visitor) => {
  const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': '198.51.100.1, 198.51.100.2' } };
  expect(new ClientAddressResolver(readConfig({ TRUST_PROXY }, 'dist')).getAddress(request)).toBe(visitor);
});

test.each(['8080', '10/8', '127.1', 'loopback,1', '10.0.0.0/33', 'true'])(
  'TRUST_PROXY=%s is refused',
  (TRUST_PROXY) => {
    expect(() => readConfig({ TRUST_PROXY }, 'dist')).toThrow('TRUST_PROXY must');
  },
);
