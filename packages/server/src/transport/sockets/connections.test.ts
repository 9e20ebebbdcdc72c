import { encodeEvent } from '../../platform/sockets/frames.ts';
import { TestClient, createGuestMatch, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();

const getServerSocket = (socket) => node.context.io.sockets.sockets.get(socket.id);
/** Stops a client from reading, simulating a suspended device or a dead connection. */
function pauseReading(socket) {
  // The client drops its reference on close, while the paused WebSocket still waits 30 s for the closing handshake.
  const { ws } = socket.io.engine.transport;
  ws.pause();
  return ws;
}

test('a socket from another origin is rejected, and so is a bad token', async () => {
  await expect(
    node.nobody.connect({ extraHeaders: { origin: 'http://elsewhere.example' } }),
  ).rejects.toThrow();
  await expect(new TestClient(node.url, 'made-up').connect()).rejects.toMatchObject({
    data: { error: { code: 'unauthorized' } },
  });
  await expect(new TestClient(node.url, { an: 'object' }).connect()).rejects.toMatchObject({
    data: { error: { code: 'unauthorized' } },
  });
  (await node.nobody.connect({ extraHeaders: { origin: node.url } })).close();
});

test('a half-open connection never blocks a rejoin, and is dropped within 15 s', async () => {
  const { id, path, empire } = await createGuestMatch(node.url);
  const dead = await empire.connect();
  await dead.ask('watch', { match: id });
  const { pingInterval, pingTimeout } = node.context.io.engine.opts;
  expect(pingInterval + pingTimeout).toBeLessThan(15_000);
  const pausedWebSocket = pauseReading(dead);

  const fresh = await empire.connect();
  const { match } = await fresh.ask('watch', { match: id });
  expect(await fresh.ask('move', { match: id, move: match.legalMoves[0], version: match.version })).toEqual({
    version: 2,
  });
  fresh.close();
  await waitUntil(
    async () => !(await node.nobody.get(`${path}/presence`)).connected.empire,
    'the dead connection to be noticed',
  );
  pausedWebSocket.terminate();
});

test('a slow reader is dropped, not buffered without end', async () => {
  const { id } = await createGuestMatch(node.url);
  const slow = await node.nobody.connect();
  await slow.ask('watch', { match: id });
  const held = getServerSocket(slow);
  const pausedWebSocket = pauseReading(slow);
  const reason = new Promise((resolve) => held.once('disconnect', resolve));
  for (let count = 0; count < 2_000; count++)
    node.context.broadcaster.sendToWatchers(id, encodeEvent('chat', 'x'.repeat(10_000)));
  expect(await reason).toMatch(/^transport/);
  pausedWebSocket.terminate();
});

test("boardgame.io's stock messages and routes do nothing", async () => {
  const { id, path, empire } = await createGuestMatch(node.url);
  const before = await empire.get(path);
  const socket = await empire.connect();
  const endGame = { type: 'GAME_EVENT', payload: { type: 'endGame', args: [], playerID: '0' } };
  expect((await socket.timeout(20_000).emitWithAck('sync', id, '0', undefined, 2)).error.code).toBe(
    'malformed',
  );
  expect((await socket.timeout(20_000).emitWithAck('update', endGame, 0, id, '0')).error.code).toBe(
    'malformed',
  );
  const stock = socket.io.socket('/empire-vs-rebellion');
  expect((await new Promise((resolve) => stock.once('connect_error', resolve))).message).toBe(
    'Invalid namespace',
  );
  socket.close();
  expect((await fetch(`${node.url}/games/empire-vs-rebellion/create`, { method: 'POST' })).status).toBe(404);
  expect(socket.all('sync')).toEqual([]);
  expect(await empire.get(path)).toEqual(before);
});
