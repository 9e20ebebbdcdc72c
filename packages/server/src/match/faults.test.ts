import { DatabaseSync } from 'node:sqlite';
import { sql } from 'kysely';
import { getSqlitePath } from '../platform/storage/sqlite.ts';
import { StorageError } from '../platform/storage/storage.ts';
import { isInClash, createTestGuest, createGuestMatch, playOn, waitUntil } from '../testing/client.ts';
import { useNode } from '../testing/node.ts';

const node = useNode();

afterEach(() => jest.restoreAllMocks());

async function prepareNextMove() {
  const table = await createGuestMatch(node.url, { targetVp: 3 });
  const { view, version } = await playOn(table, isInClash);
  const watcher = await node.nobody.connect();
  await watcher.ask('watch', { match: table.id });
  const sendMove = () =>
    table[view.turn].request('POST', `${table.path}/moves`, {
      move: { type: 'play' },
      version,
      key: 'the play',
    });
  return { table, version, watcher, send: sendMove };
}

async function expectMadeOnce({ table, version, watcher, send: sendMove }) {
  expect((await sendMove()).body.version).toBe(version + 1);
  expect((await node.context.store.load(table.id)).version).toBe(version + 1);
  await waitUntil(() => watcher.last('update'));
  expect(watcher.all('update').map((update) => update.version)).toEqual([version + 1]);
  watcher.close();
  expect((await playOn(table)).status).toBe('finished');
}

test('a locked database answers 503, shows nobody the move, and heals by itself', async () => {
  const play = await prepareNextMove();
  const other = new DatabaseSync(getSqlitePath(node.dataDir), { timeout: 5_000 });
  other.exec('begin immediate');
  const refused = await play.send();
  expect([refused.status, refused.body.error.code, refused.headers.get('retry-after')]).toEqual([
    503,
    'unavailable',
    '1',
  ]);
  expect((await node.nobody.get(play.table.path)).version).toBe(play.version);
  other.close();
  await expectMadeOnce(play);
});

test('a full disk answers 503 to moves and to everything else, and loses nothing', async () => {
  const tables = [];
  for (let count = 0; count < 3; count++) tables.push(await createGuestMatch(node.url));
  const { db } = node.context.storage;
  await sql`vacuum`.execute(db);
  await sql`pragma max_page_count = 1`.execute(db);
  const failure = await (async () => {
    for (const table of tables) await playOn(table);
  })().catch((error) => error.message);
  expect(failure).toMatch(/: 503 /);
  const guest = await waitUntil(async () => {
    const response = await node.nobody.request('POST', '/guests');
    return response.status !== 201 && response;
  });
  expect(guest.status).toBe(503);
  for (const { id, path } of tables)
    expect((await node.nobody.get(path)).version).toBe((await node.context.store.load(id)).version);
  await sql`pragma max_page_count = 1000000`.execute(db);
  for (const table of tables) expect((await playOn(table)).status).toBe('finished');
});

test('a write that went through but was reported as failed is found, and not made again', async () => {
  const play = await prepareNextMove();
  const { storage } = node.context;
  const append = storage.append.bind(storage);
  jest.spyOn(storage, 'append').mockImplementationOnce(async (batch) => {
    await append(batch);
    throw new StorageError(new Error('The connection broke'));
  });
  expect((await play.send()).status).toBe(503);
  // The move is not resent yet, so only `inDoubt` can trigger the reload.
  expect((await node.nobody.get(play.table.path)).version).toBe(play.version + 1);
  await expectMadeOnce(play);
});

test('a damaged match takes down neither the server nor another match, and its secrets stay out of the log', async () => {
  const guest = await createTestGuest(node.url);
  const { id } = await guest.post('/matches', { visibility: 'public' });
  const damage = { snapshot: '{"state":{"deck":["vader" "boba', wake_at: 0 };
  await node.context.storage.db.updateTable('matches').set(damage).where('id', '=', id).execute();
  const other = await createGuestMatch(node.url, { clock: 'quick' });
  await playOn(other, isInClash);

  expect((await guest.request('GET', `/matches/${id}`)).body.error.code).toBe('internal');
  expect((await guest.get('/me/matches')).matches).toHaveLength(1);
  await node.passTime(600_000);
  expect((await waitUntil(async () => (await node.nobody.get(other.path)).result)).reason).toBe('time');
  expect(node.logs.join()).toContain(`Match ${id} is damaged`);
  expect(node.logs.join()).not.toContain('vader');
});

test('a match that storage can neither read nor write keeps no other from timing out', async () => {
  const [broken, healthy] = [
    await createGuestMatch(node.url, { clock: 'quick' }),
    await createGuestMatch(node.url, { clock: 'steady' }),
  ];
  await playOn(healthy, isInClash);
  const { store, deadlineScheduler } = node.context;
  for (const method of ['loadSince', 'write', 'setWakeTime']) {
    const real = store[method].bind(store);
    jest.spyOn(store, method).mockImplementation(async (match, ...rest) => {
      if ((match.id ?? match) === broken.id)
        throw new StorageError(new Error('database disk image is malformed'));
      return real(match, ...rest);
    });
  }
  const failingBefore = deadlineScheduler.failingCount;
  await node.passTime(700_000);
  expect((await waitUntil(async () => (await node.nobody.get(healthy.path)).result)).reason).toBe('time');
  expect(deadlineScheduler.failingCount).toBe(failingBefore + 1);
  jest.restoreAllMocks();
  await node.passTime(60_000);
  await waitUntil(async () => (await node.nobody.get(broken.path)).result);
});

test('a match with a damaged patch keeps its player neither from their data nor from deleting it', async () => {
  const { empire, id } = await createGuestMatch(node.url);
  const { legalMoves, version } = await empire.get(`/matches/${id}`);
  await empire.post(`/matches/${id}/moves`, { move: legalMoves[0], version });
  await node.context.storage.db
    .updateTable('entries')
    .set({ patch: '{' })
    .where('match_id', '=', id)
    .execute();
  // A running job that reads the match would keep it in memory.
  await node.runJobs();
  const later = performance.now() + 60_000;
  jest.spyOn(performance, 'now').mockReturnValueOnce(later);
  node.context.registry.evictIdleMatches();
  const healthy = await empire.post('/matches');

  expect((await empire.request('GET', `/matches/${id}`)).status).toBe(500);
  expect((await empire.get('/me/data')).matches).toHaveLength(2);
  await empire.post('/me/deletion');
  expect((await empire.request('GET', '/me')).status).toBe(401);
  expect((await node.nobody.get(`/matches/${healthy.id}`)).status).toBe('finished');
});

test('idle matches leave memory, and come back from storage as they were', async () => {
  const table = await createGuestMatch(node.url);
  await playOn(table, (match) => match.view.round === 2);
  const before = await table.empire.get(table.path);
  await node.runJobs();
  const now = performance.now();
  jest.spyOn(performance, 'now').mockReturnValueOnce(now + 60_000);
  node.context.registry.evictIdleMatches();
  expect(node.context.registry.peek(table.id)).toBeUndefined();
  expect(await table.empire.get(table.path)).toEqual(before);
  expect((await playOn(table)).status).toBe('finished');
  await node.runJobs();
  expect(node.context.registry.peek(table.id)).toBeUndefined();
});
