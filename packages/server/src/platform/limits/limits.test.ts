import { request } from 'node:http';
import { createTestGuest, createGuestMatch, playOn, waitUntil } from '../../testing/client.ts';
import { startNode, useNode } from '../../testing/node.ts';
import { BUDGETS } from './budgets.ts';
import { MAX_OPEN_MATCHES, QUOTAS, RATES } from './limits.ts';

const node = useNode({ RATE_LIMITS: 'on' });

const runConcurrently = (count, operation) =>
  Promise.all(Array.from({ length: count }, (_, number) => operation(number)));
const filterRateLimited = (responses) => responses.filter(({ status }) => status === 429);

test('two players and a few spectators behind one address meet no limit', async () => {
  const table = await createGuestMatch(node.url);
  const sockets = await runConcurrently(8, () => node.nobody.connect());
  for (const socket of sockets)
    expect(await socket.ask('watch', { match: table.id })).toHaveProperty('match');
  expect((await playOn(table)).status).toBe('finished');
  for (const socket of sockets) socket.close();
});

test.each([
  ['do not count from just anybody', {}, 5],
  ['count from a configured proxy', { TRUST_PROXY: 'loopback' }, 0],
])('guests are limited for each address, and forwarded addresses %s', async (_name, env, expected) => {
  const ownNode = await startNode({ RATE_LIMITS: 'on', ...env });
  const requestGuest = (number) =>
    ownNode.nobody.request('POST', '/guests', {}, { 'x-forwarded-for': `198.51.100.${number}` });
  await ownNode.context.limits.consumePoints('guests', '127.0.0.1', RATES.guests.points - 10);
  const rejected = filterRateLimited(await runConcurrently(15, requestGuest));
  await ownNode.stop();
  expect(rejected).toHaveLength(expected);
  for (const { headers, body } of rejected)
    expect([body.error.code, Number(headers.get('retry-after')) > 0]).toEqual(['tooFast', true]);
});

test('open matches are limited for each user', async () => {
  const requestGuest = await createTestGuest(node.url);
  for (let count = 0; count < MAX_OPEN_MATCHES; count++) await requestGuest.post('/matches');
  expect((await requestGuest.request('POST', '/matches')).body.error.code).toBe('tooMany');
});

test('sockets and long polls are limited for each address, and closing one frees a slot', () => {
  const { limits } = node.context;
  const releases = Array.from({ length: QUOTAS.listeners }, () => limits.acquireListener('198.51.100.1'));
  expect(() => limits.acquireListener('198.51.100.1')).toThrow('The limit is');
  releases[0]();
  expect(() => limits.acquireListener('198.51.100.1')).not.toThrow();
});

test('a flood of socket messages is rejected', async () => {
  const socket = await node.nobody.connect();
  const responses = [];
  // Bursts of 200 stay below the limit on unread bytes.
  while (responses.length < BUDGETS.messages.socket * 20 && !responses.at(-1)?.error)
    responses.push(...(await runConcurrently(200, () => socket.ask('unwatch', {}))));
  socket.close();
  expect(responses.at(-1).error.code).toBe('tooFast');
});

test('socket messages count as work in progress for their address, until they are answered', async () => {
  const socket = await node.nobody.connect();
  const { work: quota } = node.context.limits.quotas;
  await waitUntil(() => quota.getUsage('127.0.0.1') === 1, 'only this socket to be left');
  const releaseQuota = quota.tryAcquire('127.0.0.1', QUOTAS.work - 1);
  expect((await socket.ask('unwatch', {})).error).toMatchObject({ code: 'tooMany', retryAfter: 1 });
  releaseQuota();
  expect([await socket.ask('unwatch', {}), quota.getUsage('127.0.0.1')]).toEqual([{}, 1]);
  socket.close();
});

test('deep nesting is malformed, and a body that never says its size is still cut off at 64 KB', async () => {
  const deep = `{"name":"x","a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`;
  expect((await node.nobody.request('POST', '/guests', deep)).body.error.message).toMatch(/nest/);
  const status = await new Promise((resolve, reject) => {
    const chunked = request(`${node.url}/api/guests`, { method: 'POST' }, (response) =>
      resolve(response.resume().statusCode),
    );
    chunked.on('error', reject).write(' '.repeat(200_000));
    chunked.end();
  });
  expect(status).toBe(413);
});

test('pages and API responses carry a strict content policy and the usual headers', async () => {
  for (const path of ['/', '/api/health']) {
    const { headers } = await fetch(node.url + path);
    expect(headers.get('content-security-policy')).toMatch(
      /default-src 'none';script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure/);
    expect([headers.get('x-content-type-options'), headers.get('referrer-policy')]).toEqual([
      'nosniff',
      'no-referrer',
    ]);
  }
});
