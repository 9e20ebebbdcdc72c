/** Tests the per-connection resource limits, on servers with the real guards, short timeouts and stub routes. */
import { once } from 'node:events';
import Koa from 'koa';
import { ClientAddressResolver } from '../platform/limits/client-address-resolver.ts';
import { Limits, QUOTAS } from '../platform/limits/limits.ts';
import { createSocketServer } from '../platform/sockets/server.ts';
import { waitUntil } from '../testing/client.ts';
import {
  buildFrame,
  buildGetRequest,
  buildUpgradeRequest,
  useRawConnections,
} from '../testing/raw-connection.ts';
import { createHttpServer, MAX_PIPELINED, TIMEOUTS } from './http/connections.ts';
import { limitRequestsInProgress } from './http/in-progress.ts';
import { limitSocketConnections, MAX_HANDSHAKES } from './sockets/connections.ts';

const LOOPBACK_ADDRESS = '127.0.0.1';
/** Larger than the kernel's socket buffers. */
const LARGE = Buffer.alloc(24 * 1024 * 1024);
const SHORT_TIMEOUT_MS = 150;
const LONG_TIMEOUT_MS = 600_000;

const openRaw = useRawConnections();
let stop;
afterEach(() => stop());

async function startTestServer({
  trustedProxies = [],
  readMs = LONG_TIMEOUT_MS,
  handshakeMs = LONG_TIMEOUT_MS,
  ...options
} = {}) {
  const addressResolver = new ClientAddressResolver({ trustedProxies, publicOrigin: undefined });
  const context = { limits: new Limits(true), addressResolver, io: createSocketServer(addressResolver) };
  const started = [];
  let finishWork;
  const work = new Promise((resolve) => (finishWork = resolve));
  const app = new Koa().use(limitRequestsInProgress(context, readMs)).use(async (ctx) => {
    started.push(ctx.path);
    if (ctx.path === '/work') await work;
    if (ctx.path === '/body') await once(ctx.req.resume(), 'end');
    ctx.body = ctx.path === '/large' ? LARGE : `<${ctx.path}>`;
  });
  app.silent = true;
  const http = createHttpServer(app.callback(), context, options);
  context.io.attach(http);
  limitSocketConnections(http, context, handshakeMs);
  await once(http.listen(0, LOOPBACK_ADDRESS), 'listening');
  stop = () => context.io.close();
  const { quotas } = context.limits;
  const getHeldCount = (quotaName, address = LOOPBACK_ADDRESS) => quotas[quotaName].getUsage(address);
  const heldOnArrival = [];
  http.on('connection', () => heldOnArrival.push(getHeldCount('connections')));
  return {
    ...context,
    heldOnArrival,
    started,
    finishWork,
    getHeldCount,
    openConnection: (sent) => openRaw(http.address().port, sent),
    fillQuotaExcept: (count, quotaName, address = LOOPBACK_ADDRESS) =>
      quotas[quotaName].tryAcquire(address, QUOTAS[quotaName] - count),
    waitForQuotaRelease: () =>
      waitUntil(() => Object.keys(quotas).every((quotaName) => getHeldCount(quotaName) === 0)),
  };
}

describe('pipelined requests', () => {
  test('are all answered, in order', async () => {
    const server = await startTestServer();
    const paths = Array.from({ length: MAX_PIPELINED + 1 }, (_, number) => `/${number}`);
    const caller = (
      await server.openConnection(paths.map((path) => buildGetRequest(path)).join(''))
    ).collect();
    await waitUntil(() => caller.text.includes(`<${paths.at(-1)}>`));
    expect(caller.text.match(/<.*?>/g)).toEqual(paths.map((path) => `<${path}>`));
    expect(server.getHeldCount('work')).toBe(0);
  });

  test('do not start while a response is unread, and are dropped when the client disconnects', async () => {
    const server = await startTestServer();
    const caller = await server.openConnection(buildGetRequest('/large').repeat(10));
    await waitUntil(() => server.getHeldCount('unreadBytes') > 0);
    expect([server.started.length, server.getHeldCount('work')]).toEqual([1, 10]);
    caller.destroy();
    await server.waitForQuotaRelease();
    expect(server.started).toHaveLength(1);
  });

  test('close their connection when there are 900', async () => {
    const server = await startTestServer();
    await server.openConnection(buildGetRequest('/large').repeat(900));
    await waitUntil(() => server.started.length > 0);
    await server.waitForQuotaRelease();
    expect(server.started).toHaveLength(1);
  });
});

test('unread responses are limited for each address', async () => {
  const server = await startTestServer();
  for (let count = 0; count < 4; count++) await server.openConnection(buildGetRequest('/large'));
  await waitUntil(() => server.started.length === 4 && server.getHeldCount('connections') === 1);
  expect(server.getHeldCount('unreadBytes')).toBeLessThanOrEqual(QUOTAS.unreadBytes);
});

test('an unread response has a deadline', async () => {
  // Subtracts the extra time that is allowed for the response's size.
  const server = await startTestServer({ readMs: SHORT_TIMEOUT_MS - LARGE.length / 10 });
  await server.openConnection(buildGetRequest('/large'));
  await waitUntil(() => server.started.length > 0);
  await server.waitForQuotaRelease();
});

test.each([
  ['sends nothing', ''],
  ['sends half of its headers', 'GET / HTTP/1.1\r\nHo'],
  ['sends half of its body', 'POST /body HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{'],
  ['idles after a response', buildGetRequest('/')],
  ['opens a WebSocket and sends no handshake', buildUpgradeRequest()],
  ['asks to upgrade another path', buildUpgradeRequest('/elsewhere')],
])('a connection that %s is closed', async (_name, sent) => {
  const timeouts = Object.fromEntries(Object.keys(TIMEOUTS).map((name) => [name, SHORT_TIMEOUT_MS]));
  const server = await startTestServer({ timeouts, handshakeMs: SHORT_TIMEOUT_MS });
  await server.openConnection(sent);
  await waitUntil(() => server.heldOnArrival[0] === 1);
  await server.waitForQuotaRelease();
});

test('connections are limited for each address', async () => {
  const server = await startTestServer();
  server.fillQuotaExcept(1, 'connections');
  const first = await server.openConnection();
  const second = (await server.openConnection()).collect();
  await once(second, 'end');
  first.collect().write(buildGetRequest('/first'));
  await waitUntil(() => first.text.includes('</first>'));
});

test('connections stay below the limit on open files, and idle ones make room', async () => {
  const server = await startTestServer({ fileLimit: 4 });
  const idle = await Promise.all(
    [1, 2, 3].map(async () => (await server.openConnection(buildGetRequest('/'))).collect()),
  );
  await waitUntil(() => idle.every(({ text }) => text.includes('</>')));
  await once((await server.openConnection()).collect(), 'end');
  await server.waitForQuotaRelease();
  const next = (await server.openConnection(buildGetRequest('/next'))).collect();
  await waitUntil(() => next.text.includes('</next>'));
});

test('work counts until it is done, even if its client has disconnected', async () => {
  const server = await startTestServer();
  const releaseQuota = server.fillQuotaExcept(1, 'work');
  const abortingClient = await server.openConnection(buildGetRequest('/work'));
  await waitUntil(() => server.started.length === 1);
  abortingClient.destroy();
  await waitUntil(() => server.getHeldCount('connections') === 0);
  const rejected = (await server.openConnection(buildGetRequest('/more'))).collect();
  await once(rejected, 'end');
  expect(rejected.text).toMatch(/^HTTP\/1.1 429.*Retry-After: 1.*"tooMany"/s);
  releaseQuota();
  server.finishWork();
  await server.waitForQuotaRelease();
});

test("behind a trusted proxy, one visitor's requests and WebSockets take nothing from another's", async () => {
  const server = await startTestServer({ trustedProxies: ['loopback'] });
  const createForwardedHeader = (number) => `X-Forwarded-For: 198.51.100.${number}\r\n`;
  server.fillQuotaExcept(0, 'connections');
  server.fillQuotaExcept(0, 'work', '198.51.100.1');
  const statuses = [];
  for (const sent of [
    buildGetRequest('/', createForwardedHeader(1)),
    buildUpgradeRequest(undefined, createForwardedHeader(1)),
    buildGetRequest('/', createForwardedHeader(2)),
    buildUpgradeRequest(undefined, createForwardedHeader(2)),
  ]) {
    const caller = (await server.openConnection(sent)).collect();
    await waitUntil(() => caller.text || caller.readableEnded || caller.destroyed);
    statuses.push(caller.text.split(' ')[1]);
  }
  expect(statuses).toEqual(['429', undefined, '200', '101']);
});

describe('a WebSocket', () => {
  async function completeHandshake(server) {
    const caller = await server.openConnection(buildUpgradeRequest());
    await waitUntil(() => server.io.engine.clientsCount > 0);
    caller.write(buildFrame('40'));
    const [socket] = await once(server.io, 'connection');
    return { caller, socket };
  }

  test('outlives the deadline after its handshake', async () => {
    const server = await startTestServer({ handshakeMs: 4_000 });
    const { socket } = await completeHandshake(server);
    await once((await server.openConnection(buildUpgradeRequest())).collect(), 'end');
    expect(socket.connected).toBe(true);
  });

  test.each([
    ['handshakes', buildFrame('40/elsewhere,'), MAX_HANDSHAKES],
    ['pings whose pongs it does not read', buildFrame('x'.repeat(125), 9), 100_000],
  ])('is dropped for a flood of %s', async (_name, sent, count) => {
    const server = await startTestServer();
    const { caller, socket } = await completeHandshake(server);
    caller.write(Buffer.concat(Array(count).fill(sent)));
    expect((await once(socket, 'disconnect'))[0]).toMatch(/^transport/);
    await server.waitForQuotaRelease();
  });

  test('counts its unread messages against its address', async () => {
    const server = await startTestServer();
    const { socket } = await completeHandshake(server);
    const { transport } = socket.conn;
    for (let count = 0; count < 100 && transport.socket.bufferedAmount === 0; count++) {
      socket.emit('chat', 'x'.repeat(200_000));
      await new Promise(setImmediate);
    }
    server.fillQuotaExcept(0, 'unreadBytes');
    expect((await once(socket, 'disconnect'))[0]).toMatch(/^transport/);
  });
});
