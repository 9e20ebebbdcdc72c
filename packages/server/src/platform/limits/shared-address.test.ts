/** 256 tournament players behind one IP address must not hit any limit. */
import { TestClient, createTestGuest } from '../../testing/client.ts';
import { startNode } from '../../testing/node.ts';
import { Limits, RATES } from './limits.ts';

const PHONE_COUNT = 256;
const mapPhones = (operation) =>
  Promise.all(Array.from({ length: PHONE_COUNT }, (_, index) => operation(index)));

test('at the same moment they all arrive, register, join a tournament and move in it', async () => {
  // A long request timeout, because all clients run in this process.
  const node = await startNode({ RATE_LIMITS: 'on', REQUEST_SECONDS: '60' });
  const sockets = [];
  try {
    const phones = await mapPhones(async (index) => {
      const guest = await createTestGuest(node.url);
      const account = { username: `phone${index}`, password: 'a long walk to the hall' };
      const phone = new TestClient(node.url, (await guest.post('/accounts', account)).token, guest.user);
      sockets[index] = await phone.connect();
      return phone;
    });
    const { id } = await phones[0].post('/tournaments', { name: 'The hall', format: 'swiss' });
    await mapPhones((index) => phones[index].post(`/tournaments/${id}/join`));
    await phones[0].post(`/tournaments/${id}/start`);
    const responses = await mapPhones(async (index) => {
      const { user } = phones[index];
      const { pairings } = await phones[index].get(`/tournaments/${id}`);
      await phones[index].get(`/tournaments/${id}/live`);
      const table = pairings.find(({ players }) => players.includes(user.id));
      const { match } = await sockets[index].ask('watch', { match: table.match });
      return sockets[index].ask('move', {
        match: match.id,
        move: match.legalMoves[0],
        version: match.version,
      });
    });
    expect(responses).toEqual(Array(PHONE_COUNT).fill({ version: expect.any(Number) }));
  } finally {
    for (const socket of sockets) socket?.close();
    await node.stop();
  }
});

test("the limits also cover their browsers' other traffic", async () => {
  const limits = new Limits(true);
  // Per phone: all static files for offline play, one page's API requests, and repeated reconnects.
  for (const [rate, each] of Object.entries({ files: 220, requests: 30, handshakes: 10, logins: 1 }))
    await expect(limits.consumePoints(rate, 'hall', PHONE_COUNT * each)).resolves.toBeUndefined();
  // Per phone: six HTTP connections and a WebSocket, or three tabs.
  for (const [what, each] of Object.entries({ connections: 7, work: 7, listeners: 3 }))
    expect(await mapPhones(() => limits.tryAcquire(what, 'hall', each))).not.toContain(undefined);
});

test('new guests stay within 1,000 in any minute, even across the end of a window', () => {
  expect([RATES.guests.duration, RATES.guests.points * 2 <= 1_000]).toEqual([60, true]);
});

test('scaled limits still count, and reject at the higher threshold', async () => {
  const limits = new Limits(true, undefined, 1_000);
  await limits.consumePoints('chat', 'somebody', 8_000);
  await expect(limits.consumePoints('chat', 'somebody')).rejects.toMatchObject({ code: 'tooFast' });
});
