import { readConfig } from '../platform/config.ts';
import { formatAddressLines } from './addresses.ts';

const getInterfaces = () => ({
  lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
  docker0: [{ family: 'IPv4', internal: false, address: '172.17.0.1' }],
  wlan0: [
    { family: 'IPv4', internal: false, address: '192.168.1.20' },
    { family: 'IPv6', internal: false, address: 'fe80::1' },
  ],
});

test.each([
  [{}, ['http://localhost:8000/', 'http://192.168.1.20:8000/']],
  [{ HOST: '127.0.0.1' }, ['http://127.0.0.1:8000/']],
  [{ HOST: '::1' }, ['http://[::1]:8000/']],
  [{ PUBLIC_URL: 'https://example.org/game' }, ['http://localhost:8000/game/', 'https://example.org/game/']],
])('with %j the startup message lists the reachable addresses', (env, urls) => {
  const lines = formatAddressLines(readConfig(env, 'dist'), 8000, getInterfaces);
  expect(lines.map((line) => line.split(' ').at(-1))).toEqual(urls);
});
