/** Every operation and socket message is bounded: the tests enumerate them, and list the exceptions. */
import { get } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { CONTRACTS, ERROR_STATUS } from '@evr/protocol';
import { MAX_ROOM_LINES } from '../../features/chat/repository.ts';
import { ACCESS_CASES } from '../../testing/access-cases.ts';
import { createModerator, createRunningMatch, createTestAccount, PASSWORD } from '../../testing/accounts.ts';
import { createGuestMatch, createTestGuest, playOn, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { listMessages } from '../../transport/catalog.ts';
import { MAX_QUEUE_LENGTH } from './admission-controller.ts';
import { BUDGETS, isDeferrableWrite } from './budgets.ts';
import { QUOTAS, RATES } from './limits.ts';

const node = useNode({ RATE_LIMITS: 'on', OUTBOUND_ALLOW: '127.0.0.1' });
const ADDRESS = '127.0.0.1';
const PROBES = ['GET /health', 'GET /health/live'];

function resetBudgets() {
  node.context.budgets.windows.clear();
  node.context.limits.limiters.clear();
}
afterEach(() => {
  jest.restoreAllMocks();
  resetBudgets();
});

/** Uses up one scope's share of the budgets, as other calls would have. */
function exhaustBudgets(names, scope, userId) {
  const key = { user: userId, address: ADDRESS, site: '' }[scope];
  for (const name of names) {
    const window = node.context.budgets.getWindow(name);
    window.endsAt = performance.now() + 60_000;
    window.usageByKey.set(key, BUDGETS[name][scope]);
  }
}

function simulateFullDisk() {
  const { diskMonitor } = node.context;
  jest.spyOn(diskMonitor, 'readFreeBytes').mockReturnValue(1e6);
  return diskMonitor.checkDisk();
}

function restoreDisk() {
  jest.restoreAllMocks();
  return node.context.diskMonitor.checkDisk();
}

test('every operation and message is refused when a budget is used up, and each deferrable write near a full disk', async () => {
  const messageKeys = listMessages(node.context).map(({ name }) => `message ${name}`);
  const keys = [...Object.keys(CONTRACTS), ...messageKeys].filter((key) => !PROBES.includes(key));
  const caller = await createModerator(node);
  const socket = await caller.connect();
  const unbounded = [];
  for (const key of keys) {
    const [method, name] = key.split(' ');
    // Budgets are charged after validation, so only a body needs the access matrix's case.
    const needsCase = method === 'message' || CONTRACTS[key].body?.safeParse({}).success === false;
    const users = needsCase && {
      role: 'owner',
      owner: await createTestAccount(node),
      partner: await createTestAccount(node),
    };
    const request = (users && (await ACCESS_CASES[key]?.arrange?.(users, node))) || {};
    async function expectRejection(code, cause) {
      const { error } =
        method === 'message'
          ? await socket.ask(name, { match: request.id, ...request.body })
          : (await caller.request(method, name.replace(/:\w+/g, 'unknown'), request.body)).body;
      if (error?.code !== code) unbounded.push(`${key} with ${cause}: ${error?.message}`);
      resetBudgets();
    }
    const isWrite = isDeferrableWrite(key);
    const scopes = CONTRACTS[key]?.access === 'ignored' ? ['address'] : ['address', 'user'];
    for (const scope of scopes) {
      exhaustBudgets(['calls', 'moves'], scope, caller.user.id);
      await expectRejection('tooFast', `no calls left for the ${scope}`);
    }
    if (!isWrite) continue;
    for (const scope of [...scopes, 'site']) {
      exhaustBudgets(['storedKilobytes', 'progressKilobytes'], scope, caller.user.id);
      await expectRejection('tooFast', `no storage left for the ${scope}`);
    }
    await simulateFullDisk();
    await expectRejection('diskFull', 'a full disk');
    await restoreDisk();
  }
  socket.close();
  expect(unbounded).toEqual([]);
});

test('near a full disk, uploads and new matches get 503, while a running match is played to its end', async () => {
  const table = await createGuestMatch(node.url, { targetVp: 3 });
  await simulateFullDisk();
  for (const path of ['/progress', '/matches', '/guests']) {
    const { status, body } = await table.empire.request('POST', path, {});
    expect([status, body.error.code]).toEqual([ERROR_STATUS.diskFull, 'diskFull']);
  }
  expect((await playOn(table)).status).toBe('finished');
  expect(node.failures().join()).toContain('has 1 MB free');
  await restoreDisk();
  expect((await table.empire.request('POST', '/matches')).status).toBe(201);
});

test("an upload is charged by its size, and a refused one is not charged to the user's neighbours", async () => {
  const [account, neighbour] = [await createTestAccount(node), await createTestAccount(node)];
  const body = { records: [{ kind: 'match', id: 'a', at: 1, data: JSON.stringify('x'.repeat(10_000)) }] };
  const { budgets } = node.context;
  budgets.charge(
    'progressKilobytes',
    { userId: account.user.id, address: 'another' },
    BUDGETS.progressKilobytes.user - 15,
  );
  const statuses = [];
  for (const caller of [account, account, neighbour])
    statuses.push((await caller.request('POST', '/progress', body)).status);
  expect(statuses).toEqual([200, 429, 200]);
  expect(budgets.getWindow('progressKilobytes').usageByKey.get(ADDRESS)).toBe(20);
});

test("uploads that exhaust an address's budget do not stop its other writes", async () => {
  const account = await createTestAccount(node);
  exhaustBudgets(['progressKilobytes'], 'address');
  const statuses = [];
  for (const path of ['/progress', '/matches'])
    statuses.push((await account.request('POST', path, {})).status);
  expect(statuses).toEqual([429, 201]);
});

test('near a full disk, a tournament that is paused can be resumed', async () => {
  const organiser = await createTestAccount(node);
  const path = `/tournaments/${(await organiser.post('/tournaments', { name: 'Cup', format: 'swiss', overTheBoard: true })).id}`;
  for (const name of ['Ann', 'Bo']) await organiser.post(`${path}/entrants`, { name });
  await organiser.post(`${path}/start`);
  await simulateFullDisk();
  await organiser.post(`${path}/pause`);
  expect((await organiser.post(`${path}/resume`)).paused).toBe(false);
  expect(node.failures().join()).toContain('has 1 MB free');
  await restoreDisk();
});

test('a full admission queue refuses only the addresses that are already in it', async () => {
  const { admissionController } = node.context;
  const queued = Array.from({ length: MAX_QUEUE_LENGTH }, () =>
    admissionController.waitForAdmission('crowd'),
  );
  const results = await Promise.allSettled(
    ['crowd', 'newcomer'].map((address) => admissionController.runQueued(address, async () => address)),
  );
  await Promise.all(queued);
  expect(results).toMatchObject([{ reason: { code: 'unavailable' } }, { value: 'newcomer' }]);
});

test.each([
  ['acquireListener', QUOTAS.userListeners, QUOTAS.siteListeners],
  ['acquireExport', QUOTAS.userExports, QUOTAS.siteExports],
])('%s is limited for a user on many addresses, and for the site', async (method, userLimit, siteLimit) => {
  const { limits } = node.context;
  await waitUntil(() => limits.quotas.siteListeners.getUsage('site') === 0);
  const releases = Array.from({ length: userLimit }, (_, index) => limits[method](`address ${index}`, 'ada'));
  expect(() => limits[method]('new address', 'ada')).toThrow('(user');
  while (releases.length < siteLimit)
    releases.push(limits[method](`a${releases.length}`, `u${releases.length}`));
  expect(() => limits[method]('new address', 'bo')).toThrow('(site');
  for (const release of releases) release();
  expect(
    limits.quotas.listeners.getUsage('new address') + limits.quotas.exports.getUsage('new address'),
  ).toBe(0);
});

test("spectators share a rate and a maximum of lines, which do not affect the players' chat", async () => {
  const { storage, limits } = node.context;
  const [busy, full] = [await createGuestMatch(node.url), await createGuestMatch(node.url)];
  await limits.consumePoints('roomLines', busy.id, RATES.roomLines.points);
  const line = { id: 'line', match_id: full.id, user_id: busy.empire.user.id, text: 'Hi', at: 1 };
  for (let count = 0; count < MAX_ROOM_LINES; count += 500)
    await storage.db.insertInto('chat').values(Array(500).fill(line)).execute();
  const spectator = await createTestGuest(node.url);
  const postLine = async (caller, { path }) =>
    (await caller.request('POST', `${path}/chat`, { text: 'Hi' })).body;
  expect((await postLine(spectator, busy)).error.code).toBe('tooFast');
  expect((await postLine(spectator, full)).error.code).toBe('tooMany');
  for (const table of [busy, full]) expect((await postLine(table.empire, table)).text).toBe('Hi');
});

test("a tournament's organiser can write while its players have exhausted the chat's rate", async () => {
  const [organiser, player] = [await createTestAccount(node), await createTestGuest(node.url)];
  const { id } = await organiser.post('/tournaments', { name: 'Cup', format: 'swiss' });
  await player.post(`/tournaments/${id}/join`);
  await node.context.limits.consumePoints('roomLines', id, RATES.roomLines.points);
  const postLine = async (caller) =>
    (await caller.request('POST', `/tournaments/${id}/chat`, { text: 'Hi' })).status;
  expect([await postLine(player), await postLine(organiser)]).toEqual([429, 201]);
});

describe('a user with many rows', () => {
  const ROW_COUNT = 350;
  let account;

  const openResponse = (path, headers) =>
    new Promise((resolve) =>
      get(
        `${node.url}/api${path}`,
        { headers: { authorization: `Bearer ${account.token}`, ...headers } },
        resolve,
      ),
    );

  beforeAll(async () => {
    account = await createTestAccount(node);
    const { id: match_id } = await createRunningMatch(account, await createTestAccount(node));
    const [user_id, { db }] = [account.user.id, node.context.storage];
    const data = JSON.stringify('x'.repeat(2_000));
    const insertRows = (table, createRow) =>
      db
        .insertInto(table)
        .values(Array.from({ length: ROW_COUNT }, (_, index) => createRow(index + 1)))
        .execute();
    await insertRows('progress', (seq) => ({ user_id, key: `match/${seq}`, seq, at: 1, bytes: 2_000, data }));
    await insertRows('chat', (seq) => ({ id: `line${seq}`, match_id, user_id, text: String(seq), at: 1 }));
  });

  test('gets all of them in a streamed export, in order', async () => {
    const { body, headers } = await account.request('GET', '/me/data');
    const numbers = Array.from({ length: ROW_COUNT }, (_, index) => String(index + 1));
    expect([body.progress.map(({ id }) => id), body.chat.map(({ text }) => text)]).toEqual([
      numbers,
      numbers,
    ]);
    expect([headers.get('transfer-encoding'), headers.get('content-encoding')]).toEqual(['chunked', 'gzip']);
  });

  test('releases the export quota by disconnecting', async () => {
    const { admissionController, limits } = node.context;
    const { promise, resolve } = Promise.withResolvers();
    jest.spyOn(admissionController, 'waitForAdmission').mockReturnValue(promise);
    const response = await openResponse('/me/data');
    expect(limits.quotas.userExports.getUsage(account.user.id)).toBe(1);
    response.on('error', () => undefined).destroy();
    await waitUntil(() => limits.quotas.userExports.getUsage(account.user.id) === 0);
    resolve();
  });

  test('gets a compressed response only if it is long and the client accepts that', async () => {
    const readResponse = async (path, encoding) => {
      const response = await openResponse(path, encoding && { 'accept-encoding': encoding });
      return { ...response.headers, bytes: Buffer.concat(await response.toArray()) };
    };
    const [plain, compressed] = [await readResponse('/cards'), await readResponse('/cards', 'gzip, br')];
    expect(compressed).toMatchObject({ vary: 'Accept-Encoding', 'content-type': plain['content-type'] });
    expect(Number(compressed['content-length'])).toBeLessThan(plain.bytes.length / 3);
    expect(String(gunzipSync(compressed.bytes))).toBe(String(plain.bytes));
    expect(await readResponse('/me', 'gzip')).not.toHaveProperty('content-encoding');
  });

  test('is erased by a job if the request stops after its transaction', async () => {
    const { storage, userData } = node.context;
    const countRows = async (table) =>
      (await storage.db.selectFrom(table).select('at').where('user_id', '=', account.user.id).execute())
        .length;
    await node.withoutBackgroundWork(async () => {
      jest.spyOn(userData, 'eraseAllPages').mockResolvedValueOnce();
      await account.post('/me/deletion', { password: PASSWORD });
      expect(await countRows('progress')).toBeGreaterThan(0);
    });
    await node.runJobs();
    expect([await countRows('progress'), await countRows('chat')]).toEqual([0, 0]);
  });
});
