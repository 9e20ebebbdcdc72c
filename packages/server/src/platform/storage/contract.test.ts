import { rmSync } from 'node:fs';
import { sql } from 'kysely';
import { createTempDirectory } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';
import { openStorage } from './open.ts';
import { StorageError } from './storage.ts';

const createMatchRow = (id, wake_at = 5_000) => ({
  id,
  status: 'running',
  visibility: 'private',
  opponent: 'human',
  clock: 'none',
  rated: 0,
  target_vp: 7,
  reshuffle: 'whenEmpty',
  creator_id: 'ada',
  seed: 'seed',
  rules_version: 1,
  created_at: 1_800_000_000_123,
  version: 0,
  wake_at,
  snapshot: 'first',
});

const createAppend = (id, version, snapshot = `after ${version}`, wakeAt = 5_000) => ({
  entry: {
    match_id: id,
    version,
    kind: 'move',
    side: 'rebels',
    move: '{"type":"pass"}',
    move_key: JSON.stringify(snapshot),
    entropy: null,
    events: '[]',
    patch: '{"activeAt":7}',
    at: 1_800_000_000_456,
  },
  row: { snapshot, wakeAt },
});

/** The storage contract for both dialects. `createLocation` returns the settings of an empty database. */
function defineStorageContractTests(createLocation) {
  let location, storage;
  beforeAll(async () => (storage = await openStorage((location = await createLocation()))));
  afterAll(() => storage.db.destroy());

  const insertMatches = (...rows) => storage.db.insertInto('matches').values(rows).execute();
  const readMatchRow = (id) =>
    storage.db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();
  const readEntries = (id) =>
    storage.db
      .selectFrom('entries')
      .select(Object.keys(createAppend(id, 1).entry))
      .where('match_id', '=', id)
      .orderBy('version')
      .execute();

  test('an append stores the entry and moves the match on', async () => {
    await insertMatches(createMatchRow('one'));
    expect(await storage.append([createAppend('one', 1)])).toEqual([true]);
    expect(await readEntries('one')).toEqual([createAppend('one', 1).entry]);
    expect(await readMatchRow('one')).toMatchObject({
      ...createMatchRow('one'),
      version: 1,
      snapshot: 'after 1',
    });
  });

  test('a taken version is refused, and the rest of its batch is stored', async () => {
    await insertMatches(createMatchRow('c'), createMatchRow('b'), createMatchRow('a'));
    await storage.append([createAppend('b', 1, 'winner')]);
    expect(
      await storage.append([createAppend('c', 1), createAppend('b', 1, 'loser', 1), createAppend('a', 1)]),
    ).toEqual([true, false, true]);
    expect(await readMatchRow('b')).toMatchObject({ snapshot: 'winner', wake_at: 5_000 });
    expect(await readEntries('b')).toEqual([createAppend('b', 1, 'winner').entry]);
  });

  test('of batches that race in any order, one gets each version', async () => {
    const ids = Array.from({ length: 20 }, (_, index) => `race${index}`);
    await insertMatches(...ids.map((id) => createMatchRow(id)));
    const orders = [ids, ids.toReversed(), ids.toSorted(), ids.toSorted().reverse()];
    const responses = await Promise.all(
      orders.map((order, writer) =>
        storage.append(order.map((id) => createAppend(id, 1, `writer ${writer}`))),
      ),
    );
    for (const id of ids) {
      const winners = orders.flatMap((order, writer) =>
        responses[writer][order.indexOf(id)] ? [`writer ${writer}`] : [],
      );
      expect(winners).toEqual([(await readMatchRow(id)).snapshot]);
    }
  });

  test('a batch with a faulty entry stores nothing', async () => {
    await insertMatches(createMatchRow('sound'), createMatchRow('unsound'));
    const faulty = createAppend('unsound', 1);
    faulty.entry.events = null;
    await expect(storage.append([createAppend('sound', 1), faulty])).rejects.toThrow(StorageError);
    expect(await readEntries('sound')).toEqual([]);
    expect(await storage.append([createAppend('sound', 1)])).toEqual([true]);
  });

  test("an append sets the match's wake time with its snapshot, and otherwise leaves the row alone", async () => {
    await insertMatches(createMatchRow('rewritten'), createMatchRow('left'));
    const { entry } = createAppend('left', 1);
    expect(await storage.append([createAppend('rewritten', 1, 'next', 9_000), { entry }])).toEqual([
      true,
      true,
    ]);
    expect(await readMatchRow('rewritten')).toMatchObject({ version: 1, snapshot: 'next', wake_at: 9_000 });
    expect(await readMatchRow('left')).toMatchObject(createMatchRow('left'));
    expect(await readEntries('left')).toEqual([entry]);
    expect(await storage.append([{ entry }])).toEqual([false]);
  });

  test('any text comes back whole', async () => {
    const text = `Åsa 🂡 '); drop table matches; -- "\\ $1 ? ${JSON.stringify('\0\ud800')}`;
    await insertMatches(createMatchRow('text'));
    await storage.append([createAppend('text', 1, text)]);
    expect((await readMatchRow('text')).snapshot).toBe(text);
    expect(JSON.parse((await readEntries('text'))[0].move_key)).toBe(text);
  });

  test('counters rise, and counts and sums are numbers', async () => {
    await insertMatches(createMatchRow('early'));
    await insertMatches(createMatchRow('late'));
    expect((await readMatchRow('late')).seq).toBe((await readMatchRow('early')).seq + 1);
    const { rows } = await sql`
      select count(*) as count, sum(wake_at) as sum from matches where id in ('early', 'late')`.execute(
      storage.db,
    );
    expect(rows).toEqual([{ count: 2, sum: 10_000 }]);
  });

  test('a transaction that fails leaves nothing', async () => {
    const twice = storage.db.transaction().execute(async (transaction) => {
      await transaction.insertInto('matches').values(createMatchRow('undone')).execute();
      await transaction.insertInto('matches').values(createMatchRow('undone')).execute();
    });
    await expect(twice).rejects.toThrow(StorageError);
    expect(await readMatchRow('undone')).toBeUndefined();
  });

  test('a transaction that goes on after a failure resolves only if it was stored', async () => {
    const committed = await storage.db
      .transaction()
      .execute(async (transaction) => {
        const insertMatch = () =>
          transaction.insertInto('matches').values(createMatchRow('swallowed')).execute();
        await insertMatch();
        return insertMatch().catch(() => true);
      })
      .catch(() => false);
    expect(Boolean(await readMatchRow('swallowed'))).toBe(committed);
  });

  test('everything is still there when it is opened again', async () => {
    await insertMatches(createMatchRow('kept'));
    await storage.append([createAppend('kept', 1)]);
    await storage.db.destroy();
    storage = await openStorage(location);
    expect(await readEntries('kept')).toEqual([createAppend('kept', 1).entry]);
  });

  test('a database from a newer version is refused, with the reason', async () => {
    await sql`insert into migrations values (999)`.execute(storage.db);
    await expect(openStorage(location)).rejects.toThrow(/newer version \(schema 999.*Upgrade the server/);
    await sql`delete from migrations where number = 999`.execute(storage.db);
  });
}

describe('the storage contract on SQLite', () => {
  const dataDir = createTempDirectory();
  defineStorageContractTests(() => ({ dataDir }));
  afterAll(() => rmSync(dataDir, { recursive: true }));
});

describeWithServices('the storage contract on PostgreSQL', (services) => {
  defineStorageContractTests(async () => ({ databaseUrl: await services.postgres.newDatabase() }));

  test('nodes that start together migrate once', async () => {
    const databaseUrl = await services.postgres.newDatabase();
    const opened = await Promise.all([1, 2, 3, 4].map(() => openStorage({ databaseUrl })));
    expect(await opened[0].db.selectFrom('heartbeat').selectAll().execute()).toHaveLength(1);
    await Promise.all(opened.map(({ db }) => db.destroy()));
  });
});
