/** The cost per search, measured in queries and returned rows, is independent of the queue's length. */
import { DefaultQueryExecutor } from 'kysely';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import { waitUntil } from '../../testing/client.ts';
import { startNode } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';

const TERMS = { rated: false, clock: 'quick', targetVp: 7 };

function defineScalingTests(newSite) {
  let node;
  let userCount = 0;
  beforeEach(async () => {
    node = await startNode({ ...(await newSite()), REQUEST_SECONDS: '100' });
    // Stop periodic tasks and jobs, whose queries would be counted too and depend on the machine's speed.
    await node.context.heartbeat.stop();
    await node.context.jobRunner.close();
  });
  afterEach(() => node.stop());

  async function insertRows(table, rows) {
    for (const batch of splitIntoBatches(rows))
      await node.context.storage.db.insertInto(table).values(batch).execute();
  }

  async function createOnlineGuests(count) {
    const users = Array.from({ length: count }, () => ({
      id: `user${++userCount}`,
      name: 'Bo',
      kind: 'guest',
    }));
    await insertRows(
      'users',
      users.map((user) => ({ ...user, created_at: 0 })),
    );
    for (const { id } of users) node.context.presence.trackConnection(id, 'user');
    await node.context.presence.flush();
    return users;
  }

  const insertSeeks = (users, since) =>
    insertRows(
      'seeks',
      users.map(({ id }) => ({ user_id: id, rated: 0, rating: 1500, since })),
    );
  const listSeeks = () => node.context.storage.db.selectFrom('seeks').select('user_id').execute();

  /** Starts `count` searches concurrently, bypassing admission control. */
  async function measureCostPerSearch(count) {
    const { queue } = node.context;
    const users = await createOnlineGuests(count);
    const spy = jest.spyOn(DefaultQueryExecutor.prototype, 'executeQuery');
    await Promise.all(users.map((user) => queue.startSearch(user, TERMS)));
    for (let round = 0; round <= count / 100; round++) await queue.runRound();
    const results = await Promise.all(
      spy.mock.results
        .filter((_, call) => !spy.mock.calls[call][0].sql.includes('"jobs"'))
        .map(({ value }) => value),
    );
    spy.mockRestore();
    const last = await queue.getPairing(users.at(-1));
    expect(last).toEqual({ seek: null, match: expect.any(String) });
    return { queries: results.length / count, rows: results.flatMap(({ rows }) => rows).length / count };
  }

  test('among ten times as many who come at once', async () => {
    const [few, many] = [await measureCostPerSearch(30), await measureCostPerSearch(300)];
    expect(await listSeeks()).toEqual([]);
    expect(many.queries).toBeLessThan(few.queries * 1.2);
    expect(many.rows).toBeLessThan(few.rows * 1.2);
    expect(many.queries).toBeGreaterThan(5);
  });

  test('beside 2,000 who cannot be paired yet as beside 200', async () => {
    const later = node.context.heartbeat.now() + 600_000;
    await insertSeeks(await createOnlineGuests(200), later);
    const few = await measureCostPerSearch(10);
    await insertSeeks(await createOnlineGuests(1_800), later);
    expect((await measureCostPerSearch(10)).rows).toBeLessThan(few.rows * 1.5);
  });

  test('and a full round of players who have all blocked each other holds up nobody', async () => {
    const blockingUsers = await createOnlineGuests(100);
    const blocks = blockingUsers.flatMap(({ id }, index) =>
      blockingUsers.slice(0, index).map((other) => ({ user_id: id, blocked_id: other.id, at: 0 })),
    );
    await insertRows('blocks', blocks);
    await insertSeeks(blockingUsers, node.context.heartbeat.now() - 1_000);
    const [newcomer] = await createOnlineGuests(1);
    expect((await node.context.queue.startSearch(newcomer, TERMS)).match).not.toBeNull();
    await waitUntil(async () => (await listSeeks()).length === 99);
  });
}

describe('on SQLite a seeker costs the same', () => defineScalingTests(() => ({})));
describeWithServices('on PostgreSQL a seeker costs the same', (services) =>
  defineScalingTests(services.newSite),
);
