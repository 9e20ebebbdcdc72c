import { mkdirSync, readdirSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { RATES } from '../../platform/limits/limits.ts';
import { waitUntil } from '../../testing/client.ts';
import { createTempDirectory, startNode } from '../../testing/node.ts';
import { buildGetRequest, useRawConnections } from '../../testing/raw-connection.ts';

const SCRIPT = 'export const greeting = "hej";';
const dist = createTempDirectory();
const openRaw = useRawConnections();
let node;

beforeAll(async () => {
  mkdirSync(path.join(dist, 'client/assets'), { recursive: true });
  for (const [name, content] of Object.entries({
    'index.html': '<base href="/">',
    'sw.js': SCRIPT,
    '.hidden': '',
    'assets/app.js': SCRIPT,
    'assets/app.js.gz': gzipSync(SCRIPT),
    'assets/app.js.br': brotliCompressSync(SCRIPT),
    'assets/large.js': Buffer.alloc(12 * 1024 * 1024),
  }))
    writeFileSync(path.join(dist, 'client', name), content);
  node = await startNode({ RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' }, dist);
});
afterAll(async () => {
  await node.stop();
  rmSync(dist, { recursive: true });
});

test.each([
  ['gzip, br', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', null],
])('a caller who accepts %s gets the encoding %s', async (accepted, encoding) => {
  const response = await fetch(`${node.url}/assets/app.js`, { headers: { 'accept-encoding': accepted } });
  expect([response.headers.get('content-encoding'), await response.text()]).toEqual([encoding, SCRIPT]);
  expect(response.headers.get('content-type')).toMatch(/javascript/);
  expect(response.headers.get('cache-control')).toMatch(/immutable/);
});

test('a file without a hash in its name is revalidated, and gets 304 while it is unchanged', async () => {
  const { headers } = await fetch(`${node.url}/sw.js`);
  expect(headers.get('cache-control')).toBe('no-cache');
  const again = await openRaw(
    new URL(node.url).port,
    buildGetRequest('/sw.js', `If-None-Match: ${headers.get('etag')}\r\n`),
  );
  again.collect();
  expect(await waitUntil(() => again.text)).toMatch(/^HTTP\/1.1 304/);
});

test('a backwards range gets the whole file, and hidden or missing files are not found', async () => {
  expect(await (await fetch(`${node.url}/sw.js`, { headers: { range: 'bytes=9-2' } })).text()).toBe(SCRIPT);
  for (const missing of ['/.hidden', '/assets', '/assets/other.js'])
    expect((await fetch(node.url + missing)).status).toBe(404);
});

test('downloads that stall or are cut off hold no file and no copy, and release their quota', async () => {
  const { quotas } = node.context.limits;
  const callers = await Promise.all(
    Array.from({ length: 20 }, () => openRaw(new URL(node.url).port, buildGetRequest('/assets/large.js'))),
  );
  await waitUntil(() => quotas.work.getUsage('127.0.0.1') === 20);
  await node.nobody.get('/health');
  expect([quotas.work.getUsage('127.0.0.1'), quotas.unreadBytes.getUsage('127.0.0.1')]).toEqual([20, 0]);
  for (const caller of callers) caller.destroy();
  await waitUntil(() => quotas.work.getUsage('127.0.0.1') === 0);
  if (process.platform === 'linux')
    expect(listOpenFiles().filter((file) => file.startsWith(dist))).toEqual([]);
});

function listOpenFiles() {
  return readdirSync('/proc/self/fd').flatMap((number) => {
    try {
      return readlinkSync(`/proc/self/fd/${number}`);
    } catch {
      return [];
    }
  });
}

test.each([
  ['files', ['/assets/app.js', '/', '/m/unknown', '/missing.png']],
  ['requests', ['/api/openapi.json', '/api/no-such-route']],
])('%s have a rate limit for each visitor', async (rate, paths) => {
  const createForwardedRequest = (address) => ({ headers: { 'x-forwarded-for': address } });
  await node.context.limits.consumePoints(rate, '198.51.100.1', RATES[rate].points);
  for (const each of paths) {
    const rejected = await fetch(node.url + each, createForwardedRequest('198.51.100.1'));
    expect([rejected.status, Number(rejected.headers.get('retry-after')) > 0]).toEqual([429, true]);
    const accepted = await fetch(node.url + each, createForwardedRequest('198.51.100.2'));
    // An unread large body would keep its socket, and so the Jest worker, alive.
    await accepted.bytes();
    expect(accepted.status).not.toBe(429);
  }
});
