import { createTestGuest } from './testing/client.ts';
import { startNode } from './testing/node.ts';

test('a shutdown closes the sockets, although the work that it waits for cannot end before that', async () => {
  const node = await startNode();
  const socket = await (await createTestGuest(node.url)).connect();
  const { heartbeat, io } = node.context;
  const [connection] = io.sockets.sockets.values();
  const disconnected = new Promise((resolve) => connection.once('disconnect', resolve));
  let ended = false;
  heartbeat.schedulePeriodicTask(1, 'held up by moves', () => disconnected.then(() => (ended = true)));
  await heartbeat.beat();
  expect(ended).toBe(false);
  await node.stop().finally(() => socket.close());
  expect(ended).toBe(true);
});
