import { waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { encodeEvent, sendEvent } from './frames.ts';

const node = useNode();

async function connectSocket() {
  const client = await node.nobody.connect();
  const received = [];
  client.on('chat', (payload) => received.push(payload));
  return { client, received, socket: node.context.io.sockets.sockets.get(client.id) };
}

test('a client decodes frames on both sides of each length boundary', async () => {
  const { client, received, socket } = await connectSocket();
  const overhead = '42["chat","å"]'.length + 1;
  for (const length of [125, 126, 127, 65_535, 65_536]) {
    const payload = `å${'x'.repeat(length - overhead)}`;
    sendEvent(socket, encodeEvent('chat', payload));
    await waitUntil(() => received.length > 0);
    expect(received.splice(0)).toEqual([payload]);
  }
  client.close();
});

test("events keep their order among socket.io's own packets, and precede a disconnect", async () => {
  const { client, received, socket } = await connectSocket();
  const send = {
    direct: (text) => sendEvent(socket, encodeEvent('chat', text)),
    emit: (text) => socket.emit('chat', text),
  };
  send.room = (text) => node.context.io.to(socket.id).emit('chat', text);
  const expected = [];
  for (const methods of [
    ['direct', 'emit', 'direct'],
    ['emit', 'direct', 'emit', 'emit', 'direct'],
    ['direct', 'room', 'emit', 'room', 'direct', 'emit'],
    ['room', 'direct', 'room', 'direct'],
    ['direct', 'direct'],
  ]) {
    await waitUntil(() => received.length === expected.length);
    for (const method of methods) {
      expected.push(`${method} ${expected.length}`);
      send[method](expected.at(-1));
    }
  }
  socket.disconnect(true);
  await waitUntil(() => client.disconnected);
  expect(received).toEqual(expected);
});

test('an update and the packet after it share one write', async () => {
  const { client, received, socket } = await connectSocket();
  await waitUntil(() => socket.conn.transport.writable);
  const writeChunks = jest.spyOn(socket.request.socket, '_writev');
  sendEvent(socket, encodeEvent('chat', 'first'));
  socket.emit('chat', 'second');
  await waitUntil(() => received.length === 2);
  expect(writeChunks.mock.calls.map(([frames]) => frames.join())).toContainEqual(
    expect.stringMatching(/first.*second/s),
  );
  client.close();
});
