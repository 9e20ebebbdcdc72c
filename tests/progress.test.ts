/** Tests the client's progress store and synchronization against a real server. */
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { ProgressDatabase } from '../packages/client/src/features/progress/database.ts';
import { ProgressStore } from '../packages/client/src/features/progress/progress-store.ts';
import { GUEST_OWNER } from '../packages/client/src/features/progress/owner.ts';
import { syncProgress } from '../packages/client/src/features/progress/sync.ts';
import { LARGE_RECORD_FRACTION, QUOTA_BYTES } from '../packages/server/src/features/progress/records.ts';
import {
  dumpDatabase,
  createTestAccount,
  PASSWORD,
  getErrorSummary,
} from '../packages/server/src/testing/accounts.ts';
import { startNode, useNode } from '../packages/server/src/testing/node.ts';
import { describeWithServices } from '../packages/server/src/testing/services.ts';

const node = useNode();

const createRecord = (id, at = 1, data: unknown = true, kind = 'star') => ({
  kind,
  id,
  at,
  data: JSON.stringify(data),
});
const formatRecords = (store) =>
  store
    .getRows()
    .map(({ kind, id, at, data }) => `${kind}/${id} ${at} ${data}`)
    .sort();

let databaseCount = 0;
const createDatabase = () => new ProgressDatabase(`device-${databaseCount++}`);

function createDevice(account, database = createDatabase()) {
  const device = {
    store: new ProgressStore(account.user.id, database),
    cursor: 0,
    requests: 0,
    async sync({ losesResponse = false } = {}) {
      const postProgress = async (body) => {
        device.requests++;
        const response = await account.post('/progress', body);
        if (losesResponse) throw new Error('offline');
        return response;
      };
      if (losesResponse)
        await expect(syncProgress(device.store, postProgress, device.cursor)).rejects.toThrow('offline');
      else device.cursor = await syncProgress(device.store, postProgress, device.cursor);
    },
  };
  return device;
}

test('three devices end with the earliest of every record, in whatever order they play, sync and lose answers', () => {
  const step = fc.record({
    device: fc.nat(2),
    added: fc.record({ id: fc.constantFrom(...'abcdef'), at: fc.nat(3), data: fc.nat(2) }),
    then: fc.constantFrom('waits', 'syncs', 'losesResponse'),
  });
  const property = fc.property(fc.array(step, { minLength: 6, maxLength: 14 }), async (steps) => {
    const account = await createTestAccount(node);
    const devices = [0, 1, 2].map(() => createDevice(account));
    for (const { device, added, then } of steps) {
      await devices[device].store.addRecords([createRecord(added.id, added.at, added.data)]);
      if (then !== 'waits') await devices[device].sync({ losesResponse: then === 'losesResponse' });
    }
    for (const device of [...devices, ...devices]) await device.sync();
    const lines = steps.map(({ added }) => `star/${added.id} ${added.at} ${added.data}`).sort();
    const earliest = lines.filter((line, index) => line.slice(0, 6) !== lines[index - 1]?.slice(0, 6));
    for (const { store } of devices) expect(formatRecords(store)).toEqual(earliest);
  });
  return fc.assert(property, { seed: 1, numRuns: 8 });
});

test('a puzzle that one device missed and another solved is solved on both, in either sync order', async () => {
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    const account = await createTestAccount(node);
    const devices = [createDevice(account), createDevice(account)];
    for (const [index, { store }] of devices.entries())
      await store.addRecords([createRecord('134', index, { solved: index === 1, rating: 900 }, 'puzzle')]);
    for (const index of [...order, ...order]) await devices[index].sync();
    for (const { store } of devices)
      expect(formatRecords(store)).toEqual(['puzzle/134 1 {"solved":true,"rating":900}']);
  }
});

test('a record that is added during a request is uploaded by the same sync', async () => {
  const account = await createTestAccount(node);
  const { store } = createDevice(account);
  const postProgress = jest
    .fn((body) => account.post('/progress', body))
    .mockImplementationOnce(async (body) => {
      await store.addRecords([createRecord('late')]);
      return account.post('/progress', body);
    });
  await syncProgress(store, postProgress, 0);
  expect((await account.post('/progress')).records).toEqual([createRecord('late')]);
});

test('on a shared device an account takes over what the guest played, and the next person sees none of it', async () => {
  const [first, second, database] = [
    await createTestAccount(node),
    await createTestAccount(node),
    createDatabase(),
  ];
  await new ProgressStore(GUEST_OWNER, database).addRecords([createRecord('as-guest')]);
  await createDevice(first, database).store.addRecords([createRecord('offline')]);

  for (const store of [new ProgressStore(GUEST_OWNER, database), createDevice(second, database).store]) {
    await store.loaded;
    expect(formatRecords(store)).toEqual([]);
  }
  await createDevice(first, database).sync();
  expect((await first.post('/progress')).records.map(({ id }) => id).sort()).toEqual(['as-guest', 'offline']);
});

test('what the server or the browser has lost comes back from the other', async () => {
  const account = await createTestAccount(node);
  const device = createDevice(account);
  await device.store.addRecords([createRecord('a'), createRecord('b')]);
  await device.sync();
  await node.context.storage.db.deleteFrom('progress').where('user_id', '=', account.user.id).execute();
  await device.sync();

  const wiped = Object.assign(createDevice(account), { cursor: device.cursor });
  await wiped.sync();
  expect(formatRecords(wiped.store)).toEqual(['star/a 1 true', 'star/b 1 true']);
});

test('a browser that refuses to store keeps the record in memory, says so, and stores it when it can', async () => {
  const database = createDatabase();
  const write = jest.spyOn(database, 'writeRows').mockRejectedValueOnce(new Error('full'));
  const store = new ProgressStore(GUEST_OWNER, database);
  expect([await store.addRecords([createRecord('a')]), store.unsaved.get(), store.getRows().length]).toEqual([
    false,
    true,
    1,
  ]);
  expect([await store.addRecords([createRecord('b')]), store.unsaved.get()]).toEqual([true, false]);
  expect([write.mock.calls.length, (await database.readRows(GUEST_OWNER)).length]).toEqual([2, 2]);
});

test('matches travel in batches and pages, and a full account still takes small records', async () => {
  const account = await createTestAccount(node);
  const [phone, laptop] = [createDevice(account), createDevice(account)];
  const createMatchRecord = (id, length = 25_000) => createRecord(id, 1, 'å'.repeat(length / 2), 'match');
  await phone.store.addRecords([
    ...Array.from({ length: 25 }, (_, id) => createMatchRecord(`${id}`)),
    createMatchRecord('huge', 70_000),
  ]);
  await phone.sync();
  await laptop.sync();
  expect([phone.store.getRows().length, laptop.store.getRows().length, laptop.requests]).toEqual([26, 25, 2]);

  const rows = node.context.storage.db.updateTable('progress').where('user_id', '=', account.user.id);
  await rows.set({ bytes: Math.floor((QUOTA_BYTES.account * LARGE_RECORD_FRACTION) / 25) }).execute();
  await phone.store.addRecords([createMatchRecord('late'), createRecord('small')]);
  await phone.sync();
  await laptop.sync();
  const getReceivedIds = (device) =>
    ['late', 'small'].filter((id) => device.store.getRows().some((row) => row.id === id));
  expect([getReceivedIds(phone), getReceivedIds(laptop)]).toEqual([['late', 'small'], ['small']]);
  expect([phone, laptop].map(({ store }) => store.refusedKeys.size)).toEqual([2, 0]);
});

test('a malformed record is refused with its whole request', async () => {
  const account = await createTestAccount(node);
  for (const bad of [
    { id: 'a/b' },
    { kind: '' },
    { at: -1 },
    { at: 1e16 },
    { data: '{' },
    { data: '"\0"' },
  ]) {
    const records = [createRecord('good'), { ...createRecord('bad'), ...bad }];
    expect(await getErrorSummary(account.request('POST', '/progress', { records }))).toMatch(/^400 /);
  }
  expect((await account.post('/progress')).count).toBe(0);
});

test('progress is in the download, and goes with the account', async () => {
  const account = await createTestAccount(node);
  await account.post('/progress', { records: [createRecord('only-mine', 0, { stars: 2 })] });
  expect((await account.get('/me/data')).progress).toEqual([
    { kind: 'star', id: 'only-mine', at: '1970-01-01T00:00:00.000Z', data: { stars: 2 } },
  ]);
  await account.post('/me/deletion', { password: PASSWORD });
  expect(await dumpDatabase(node)).not.toContain('only-mine');
});

describeWithServices('on PostgreSQL', (services) => {
  test('devices that sync at the same moment miss nothing of each other', async () => {
    const shared = await startNode(await services.newSite());
    try {
      const account = await createTestAccount(shared);
      const devices = [0, 1, 2, 3, 4].map(() => createDevice(account));
      const at = Date.UTC(2027, 0, 1);
      for (const [id, { store }] of devices.entries())
        await store.addRecords([createRecord(`${id}`, at), createRecord('all', at + id)]);
      for (let round = 0; round < 2; round++) await Promise.all(devices.map((device) => device.sync()));
      const expected = [0, 1, 2, 3, 4, 'all'].map((id) => `star/${id} ${at} true`);
      for (const { store } of devices) expect(formatRecords(store)).toEqual(expected);
    } finally {
      await shared.stop();
    }
  });
});
