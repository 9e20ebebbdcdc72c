/** A request has one deadline, however many queues it waits in. */
import { suspendDuring } from '../../../../tools/services/suspend.ts';
import { createTestGuest, createGuestMatch, waitUntil } from '../testing/client.ts';
import { startNode } from '../testing/node.ts';
import { describeWithServices } from '../testing/services.ts';

/** The deadline also applies to the requests that must succeed, so it allows for a loaded machine. */
const DEADLINE_S = 4;
const RETRYABLE = { error: { code: 'unavailable', retryAfter: 1, message: expect.any(String) } };

let node;
const startWithDeadline = async (env = {}) =>
  (node = await startNode({ ...env, REQUEST_SECONDS: String(DEADLINE_S) }));
afterEach(() => node.stop());

test('a long poll outlasts it, and a request that times out in the queue has no effect', async () => {
  await startWithDeadline();
  const { empire, path } = await createGuestMatch(node.url);
  const { version } = await empire.get(path);
  const poll = empire.get(`${path}?after=${version}`);
  await waitUntil(() => node.context.longPolls.waiters.size === 1);
  const rejected = await node.context.storage.db
    .transaction()
    .execute(() => empire.request('POST', `${path}/resign`));
  expect([rejected.status, rejected.headers.get('retry-after'), rejected.body]).toEqual([
    503,
    '1',
    RETRYABLE,
  ]);
  expect((await empire.get(path)).version).toBe(version);
  await empire.post(`${path}/resign`);
  expect((await poll).status).toBe('finished');
});

describeWithServices('with PostgreSQL frozen', (services) => {
  test('queued moves and requests all fail by one deadline, and their retries count once', async () => {
    await startWithDeadline(await services.newSite());
    const table = await createGuestMatch(node.url);
    const [socket, seeker] = [await table.empire.connect(), await createTestGuest(node.url)];
    const { legalMoves, version } = await table.empire.get(table.path);
    const move = { move: legalMoves[0], version, key: 'first' };
    const sendMove = () => socket.ask('move', { match: table.id, ...move });
    const requestBody = async (...request) => (await table.empire.request(...request)).body;

    const responses = await suspendDuring(services.postgres.daemon, async () => {
      const first = sendMove();
      const rest = [
        ...Array.from({ length: 4 }, sendMove),
        requestBody('POST', `${table.path}/moves`, move),
        socket.ask('watch', { match: table.id }),
        // More requests than the pool has connections.
        ...Array.from({ length: 20 }, async () => (await seeker.request('POST', '/pairing')).body),
        table.rebels.connect().catch((error) => error.data),
      ];
      let responseCount = 0;
      for (const each of rest) void each.then(() => responseCount++);
      await first;
      // This request fails one full deadline later, so all earlier ones must have failed by then.
      const later = await requestBody('GET', table.path);
      expect(responseCount).toBe(rest.length);
      expect((await node.nobody.request('GET', '/health/live')).status).toBe(200);
      return Promise.all([first, ...rest, later]);
    });
    expect(responses).toEqual(responses.map(() => RETRYABLE));

    await waitUntil(async () => (await sendMove()).version === version + 1);
    expect(await sendMove()).toEqual({ version: version + 1 });
    socket.close();
    const { db } = node.context.storage;
    expect(await db.selectFrom('entries').select('version').where('kind', '=', 'move').execute()).toEqual([
      { version: version + 1 },
    ]);
    expect(await seeker.get('/pairing')).toEqual({ seek: null, match: null });
  });
});
