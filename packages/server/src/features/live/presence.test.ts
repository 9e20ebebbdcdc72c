import { createGuestMatch, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();

async function watchMatch(caller, id) {
  const socket = await caller.connect();
  await socket.ask('watch', { match: id });
  return socket;
}

const waitForPresence = (socket, expected) =>
  waitUntil(
    () => expect.objectContaining(expected).asymmetricMatch(socket.last('presence') ?? {}),
    JSON.stringify(expected),
  );

test('closing one of two tabs does not mark a player as away, and spectators are counted', async () => {
  const { id, empire, rebels } = await createGuestMatch(node.url);
  const [observer, firstTab, secondTab, spectator] = await Promise.all(
    [empire, rebels, rebels, node.nobody].map((caller) => watchMatch(caller, id)),
  );
  await waitForPresence(observer, { connected: { empire: true, rebels: true }, spectators: 1 });
  firstTab.close();
  spectator.close();
  await waitForPresence(observer, { spectators: 0 });
  expect(observer.all('presence').every(({ connected }) => connected.rebels)).toBe(true);
  secondTab.close();
  await waitForPresence(observer, { connected: { empire: true, rebels: false } });
  observer.close();
});

test('a crowd that arrives gets the final count, in fewer messages than arrivals', async () => {
  const { id, empire } = await createGuestMatch(node.url);
  const spectators = [];
  const addSpectators = async (count) =>
    spectators.push(...(await Promise.all(Array.from({ length: count }, () => watchMatch(node.nobody, id)))));
  await addSpectators(25);
  const observer = await watchMatch(empire, id);
  for (let count = 0; count < 10; count++) {
    await addSpectators(1);
    await node.context.presence.flush();
  }
  await waitForPresence(observer, { spectators: 35 });
  expect(observer.all('presence').length).toBeLessThan(10);
  for (const socket of [observer, ...spectators]) socket.close();
});
