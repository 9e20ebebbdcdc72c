/** Scheduling order under load. These tests check the order, and the `bystander` benchmark measures latency. */
import { sql } from 'kysely';
import { createTestGuest, createGuestMatch, waitUntil } from '../testing/client.ts';
import { startNode } from '../testing/node.ts';
import { describeWithServices } from '../testing/services.ts';

let node;
afterEach(() => node.stop());

async function getFirstMove(table, side) {
  const { legalMoves, version } = await table[side].get(table.path);
  return { move: legalMoves[0], version };
}

/** Returns a function that sends one move over HTTP and one over a socket. */
async function prepareTwoMoves() {
  const table = await createGuestMatch(node.url);
  const [empire, rebels] = [await getFirstMove(table, 'empire'), await getFirstMove(table, 'rebels')];
  const socket = await table.rebels.connect();
  return async () => {
    await table.empire.post(`${table.path}/moves`, empire);
    const response = await socket.ask('move', { match: table.id, ...rebels }).finally(() => socket.close());
    expect(response).toEqual({ version: empire.version + 2 });
  };
}

describe('on SQLite', () => {
  beforeEach(async () => (node = await startNode({ TRUST_PROXY: 'loopback', REQUEST_SECONDS: '100' })));

  /** Runs queries until `stopped` is set or `queries` have been made. */
  function startBusyWork(queries) {
    const work = { done: 0, stopped: false };
    const runQueries = async () => {
      while (!work.stopped && work.done++ < queries) await sql`select 1`.execute(node.context.storage.db);
    };
    return Object.assign(work, { ended: Promise.all(Array.from({ length: 50 }, runQueries)) });
  }

  test('work that never yields by itself keeps neither moves nor other requests waiting', async () => {
    const move = await prepareTwoMoves();
    const work = startBusyWork(500_000);
    await move();
    await createTestGuest(node.url);
    work.stopped = true;
    await work.ended;
    expect(work.done).toBeLessThan(500_000);
  });

  test("a move and another address's request overtake a long queue", async () => {
    const [move, other] = [await prepareTwoMoves(), await createTestGuest(node.url)];
    const { admissionController, storage } = node.context;
    let passed = false;
    let served = 0;
    const queuedRequests = Array.from({ length: 2_000 }, () =>
      admissionController.runQueued('127.0.0.1', async () => {
        served++;
        for (let count = 0; count < 100 && !passed; count++) await sql`select 1`.execute(storage.db);
      }),
    );
    await move();
    expect((await other.request('GET', '/me', undefined, { 'x-forwarded-for': '192.0.2.1' })).status).toBe(
      200,
    );
    passed = true;
    expect(served).toBeLessThan(1_000);
    await Promise.all(queuedRequests);
  });
});

describeWithServices('on PostgreSQL', (services) => {
  test('moves go on while all other work waits for one lock', async () => {
    node = await startNode({ ...(await services.newSite()), REQUEST_SECONDS: '100' });
    const { db, urgent } = node.context.storage;
    const move = await prepareTwoMoves();
    const lock = sql`select pg_advisory_xact_lock(1)`;
    const stuck = sql`select count(*) from pg_locks where locktype = 'advisory' and not granted`;
    const waiting = await db.transaction().execute(async (transaction) => {
      await lock.execute(transaction);
      const others = Array.from({ length: 30 }, () => lock.execute(db));
      await waitUntil(async () => (await stuck.execute(urgent)).rows[0].count >= 7);
      await move();
      return others;
    });
    await Promise.all(waiting);
  });
});
