import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { CONTRACTS } from '@evr/protocol';
import {
  createBotAccount,
  createModerator,
  createRunningMatch,
  createTestAccount,
  dumpDatabase,
  getErrorSummary,
  PASSWORD,
  RECOVERY_CODE,
} from '../../testing/accounts.ts';
import { createTestGuest, TestClient } from '../../testing/client.ts';
import { createTempDirectory, startNode, useNode } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';

const NEW_PASSWORD = 'fyra gula ankor';
const createKeyHeader = () => ({ 'idempotency-key': randomUUID() });

const asAccount = (getBody) => async (node) => {
  const caller = await createTestAccount(node);
  return { caller, body: await getBody?.(node, caller) };
};
const asNobody = (getBody) => async (node) => ({ caller: node.nobody, body: await getBody(node) });
const getUserId = async (node) => (await createTestAccount(node)).user.id;
const getUsername = async (node) => (await createTestAccount(node)).user.name;
const TOURNAMENT = { name: 'Cup', format: 'swiss' };

/** For each write that must not run twice, a function that prepares a valid request. */
const WRITES = {
  'POST /guests': asNobody(() => ({})),
  'POST /accounts': async (node) => ({
    caller: await createTestGuest(node.url),
    body: { username: 'Newcomer', password: NEW_PASSWORD },
  }),
  'POST /logins': asNobody(async (node) => ({ username: await getUsername(node), password: PASSWORD })),
  'POST /recoveries': asNobody(async (node) => ({
    username: await getUsername(node),
    recoveryCode: RECOVERY_CODE,
    password: NEW_PASSWORD,
  })),
  'POST /me/password': asAccount(() => ({ password: PASSWORD, newPassword: NEW_PASSWORD })),
  'POST /me/recovery-code': asAccount(() => ({ password: PASSWORD })),
  'POST /me/tokens': async (node) => ({
    caller: await createBotAccount(node),
    body: { password: PASSWORD, label: 'Server' },
  }),
  'POST /me/deletion': asAccount(() => ({ password: PASSWORD })),
  'DELETE /logins/current': asAccount(),
  'DELETE /logins': asAccount(),
  'POST /me/device-link': async (node) => ({ caller: await createTestGuest(node.url) }),
  'POST /device-links/login': asNobody(async (node) =>
    (await createTestGuest(node.url)).post('/me/device-link'),
  ),
  'POST /me/adoptions': asAccount(async (node) => {
    const guest = await createTestGuest(node.url);
    await guest.post('/matches');
    return { token: guest.token };
  }),
  'POST /matches': asAccount(() => ({ bestOf: 3 })),
  'POST /matches/:id/chat': async (node) => {
    const { id, empire } = await createRunningMatch(
      await createTestAccount(node),
      await createTestAccount(node),
    );
    return { caller: empire, id, body: { text: 'Hello' } };
  },
  'POST /me/vacation': asAccount(() => ({ days: 3 })),
  'POST /challenges': asAccount(async (node) => ({ user: await getUserId(node) })),
  'POST /tournaments': asAccount(() => TOURNAMENT),
  'POST /tournaments/:id/chat': async (node) => {
    const caller = await createTestAccount(node);
    return { caller, id: (await caller.post('/tournaments', TOURNAMENT)).id, body: { text: 'Hello' } };
  },
  'POST /tournaments/:id/entrants': async (node) => {
    const caller = await createTestAccount(node);
    const { id } = await caller.post('/tournaments', { ...TOURNAMENT, overTheBoard: true });
    return { caller, id, body: { name: 'Walk-in' } };
  },
  'POST /seasons': asAccount(() => ({ name: 'Spring' })),
  'POST /moderation/actions': async (node) => ({
    caller: await createModerator(node),
    body: { type: 'mute', user: await getUserId(node), hours: 1 },
  }),
  'POST /moderation/users/:id/reset': async (node) => ({
    caller: await createModerator(node),
    id: await getUserId(node),
  }),
};

/** These return 201, but a repeat updates the row that the first request created. */
const UPSERTS = ['POST /me/push', 'POST /reports'];

/** Returns a function that sends the same keyed request to a node each time. */
async function prepareWrite(node, key) {
  const { caller, id, body } = await WRITES[key](node);
  const [method, path] = key.replace(':id', id).split(' ');
  const headers = createKeyHeader();
  return async ({ url }) => {
    const response = await caller.at(url).request(method, path, body, headers);
    return { status: response.status, body: response.body };
  };
}

test('every operation that creates something is tested here', () => {
  const creating = Object.keys(CONTRACTS).filter((key) => CONTRACTS[key].status === 201);
  expect(creating.filter((key) => !(key in WRITES) && !UPSERTS.includes(key))).toEqual([]);
});

describe('on one node', () => {
  const node = useNode();
  const dumpTables = async () => ({ ...JSON.parse(await dumpDatabase(node)), saved_responses: undefined });
  const countSavedResponses = async () => JSON.parse(await dumpDatabase(node)).saved_responses.length;

  test.each(Object.keys(WRITES))('%s is not run again after a crash that follows its commit', async (key) => {
    const sendRequest = await prepareWrite(node, key);
    // The response is never stored outside the handler's own transaction.
    const spy = jest.spyOn(node.context.idempotency, 'saveAfterCommit').mockResolvedValue();
    const first = await sendRequest(node);
    spy.mockRestore();
    const tables = await dumpTables();

    expect(first.status).toBe(CONTRACTS[key].status ?? 200);
    expect(await sendRequest(node)).toEqual(first);
    expect(await dumpTables()).toEqual(tables);
    for (const secret of [first.body.token, first.body.recoveryCode, first.body.code, NEW_PASSWORD].filter(
      Boolean,
    ))
      expect(await dumpDatabase(node)).not.toContain(secret);
  });

  test('a write with no code of its own for repeats gets its first response too', async () => {
    const { path, empire } = await createRunningMatch(
      await createTestAccount(node),
      await createTestAccount(node),
    );
    const resign = (headers) => empire.request('POST', `${path}/resign`, undefined, headers);
    const headers = createKeyHeader();
    const responses = [...(await Promise.all([resign(headers), resign(headers)])), await resign(headers)];
    expect(responses.map(({ status, text }) => [status, text])).toEqual(
      Array(3).fill([200, responses[0].text]),
    );
    expect(await getErrorSummary(resign(createKeyHeader()))).toBe('409 finished');
  });

  test('a key gives nothing to another caller or another body, and an error does not use it up', async () => {
    const [ada, bo] = [await createTestAccount(node), await createTestAccount(node)];
    const headers = createKeyHeader();
    const requestCode = (caller, password) =>
      caller.request('POST', '/me/recovery-code', { password }, headers);
    expect(await getErrorSummary(requestCode(ada, 'wrong'))).toBe('403 wrongPassword');
    const { recoveryCode } = (await requestCode(ada, PASSWORD)).body;
    expect(recoveryCode).toEqual(expect.any(String));
    expect(await getErrorSummary(requestCode(ada, 'wrong'))).toBe('403 wrongPassword');
    expect(await getErrorSummary(requestCode(node.nobody, PASSWORD))).toBe('401 unauthorized');
    expect((await requestCode(bo, PASSWORD)).body.recoveryCode).not.toBe(recoveryCode);
  });

  test.each(['', 'short', 'x'.repeat(201), 'a key with spaces in it'])(
    'the key %j is malformed',
    async (key) => {
      const { status, body } = await node.nobody.request('POST', '/guests', {}, { 'idempotency-key': key });
      expect([status, body.error.message]).toEqual([400, expect.stringContaining('Idempotency-Key')]);
    },
  );

  test('an idempotent operation stores nothing, and stored responses expire', async () => {
    const { db } = node.context.storage;
    const sendRequest = await prepareWrite(node, 'POST /guests');
    const { body } = await sendRequest(node);
    const count = await countSavedResponses();
    await new TestClient(node.url, body.token).request('POST', '/progress', {}, createKeyHeader());
    await node.context.idempotency.deleteExpired();
    expect(await countSavedResponses()).toBe(count);

    await db.updateTable('saved_responses').set({ expires_at: Date.now() }).execute();
    await node.context.idempotency.deleteExpired();
    expect((await sendRequest(node)).body.token).not.toBe(body.token);
  });
});

test('a response outlives a restart', async () => {
  const env = { DATA_DIR: createTempDirectory() };
  let node = await startNode(env);
  try {
    const sendRequest = await prepareWrite(node, 'POST /device-links/login');
    const first = await sendRequest(node);
    await node.stop();
    node = await startNode(env);
    expect([first.status, await sendRequest(node)]).toEqual([201, first]);
  } finally {
    await node.stop();
    rmSync(env.DATA_DIR, { recursive: true });
  }
});

describeWithServices('on two nodes', (services) => {
  const nodes = [];
  beforeAll(async () => {
    const env = await services.newSite();
    nodes.push(await startNode(env), await startNode(env));
  });
  afterAll(() => Promise.all(nodes.map((node) => node.stop())));

  test.each(Object.keys(WRITES))('%s sent to both at once has one result', async (key) => {
    const sendRequest = await prepareWrite(nodes[0], key);
    const [first, second] = await Promise.all(nodes.map(sendRequest));
    expect([first.status, second]).toEqual([CONTRACTS[key].status ?? 200, first]);
  });
});
