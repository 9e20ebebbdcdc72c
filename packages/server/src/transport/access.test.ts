/**
 * The access matrix: every operation and socket message, called in every role. The expected statuses follow from the
 * contract. A feature's `testing/access.ts` supplies parameters, bodies and exceptions where they are needed.
 */

import { CONTRACTS, ERROR_STATUS } from '@evr/protocol';
import { CHECK_SEAT } from '../match/absent-player-monitor.ts';
import { ACCESS_CASES as CASES } from '../testing/access-cases.ts';
import { ROLES } from '../testing/access.ts';
import { createModerator, createTestAccount, PASSWORD, RECOVERY_CODE } from '../testing/accounts.ts';
import { createTestGuest, TestClient } from '../testing/client.ts';
import { useNode } from '../testing/node.ts';
import { listMessages, listRoutes } from './catalog.ts';

const OPERATION_KEYS = Object.keys(CONTRACTS);
const MESSAGE_KEYS = Object.keys(CASES).filter((key) => key.startsWith('message '));

const REJECTIONS_BY_ACCESS = {
  user: { nobody: 401 },
  account: { nobody: 401, guest: 403 },
  moderator: { nobody: 401, guest: 403, other: 403, owner: 403 },
};

const node = useNode({ OUTBOUND_ALLOW: '127.0.0.1' });

const CALLER_FACTORIES = {
  nobody: () => new TestClient(node.url),
  guest: () => createTestGuest(node.url),
  other: () => createTestAccount(node),
  owner: ({ owner }) => owner,
  moderator: () => createModerator(node),
};

/** Returns each table's rows as JSON, except those that depend on connections and not on requests. */
async function readTables() {
  const { db } = node.context.storage;
  const tables = {};
  for (const { name } of await db.introspection.getTables()) {
    if (['presence', 'heartbeat', 'nodes'].includes(name)) continue;
    const rows = await db.selectFrom(name).selectAll().execute();
    tables[name] = JSON.stringify(rows.filter(({ kind }) => kind !== CHECK_SEAT.name));
  }
  return tables;
}

/** Calls `sendRequest` once for each role, with new users each time. A rejected request must not change the database. */
async function expectAccess(key, { access, status: successStatus = 200 }, sendRequest) {
  const { arrange, statuses } = CASES[key] ?? {};
  for (const role of ROLES) {
    const expected = REJECTIONS_BY_ACCESS[access]?.[role] ?? statuses?.[role] ?? successStatus;
    const users = { role, owner: await createTestAccount(node), partner: await createTestAccount(node) };
    const caller = await CALLER_FACTORIES[role](users);
    const request = (await arrange?.(users, node)) ?? {};
    const expectStatus = async () =>
      expect([role, await sendRequest(caller, request)]).toEqual([role, expected]);
    if (expected < 400) await expectStatus();
    else
      await node.withoutBackgroundWork(async () => {
        const before = await readTables();
        await expectStatus();
        const after = await readTables();
        expect(Object.keys(after).filter((name) => after[name] !== before[name])).toEqual([]);
      });
  }
}

afterEach(() => expect(node.logs.splice(0).join()).not.toMatch(new RegExp(`${PASSWORD}|${RECOVERY_CODE}`)));

test('each contract has one route, each message has a case, and no case is unused', () => {
  const routeKeys = listRoutes(node.context, () => true).map(
    ({ method, path }) => `${method.toUpperCase()} ${path}`,
  );
  expect(routeKeys.sort()).toEqual(OPERATION_KEYS.toSorted());
  const messageKeys = listMessages(node.context).map(({ name }) => `message ${name}`);
  const keysWithoutContract = Object.keys(CASES).filter((key) => !(key in CONTRACTS));
  expect(keysWithoutContract.sort()).toEqual(messageKeys.sort());
});

test.each([
  [' /moderation/', ['moderator']],
  [' /me/', ['user', 'account']],
])('every contract under%s requires one of %j', (prefix, levels) => {
  const keys = OPERATION_KEYS.filter((key) => `${key}/`.includes(prefix));
  expect(new Set(keys.map((key) => CONTRACTS[key].access))).toEqual(new Set(levels));
});

test.each(OPERATION_KEYS)('%s', (key) => {
  const [method, pattern] = key.split(' ');
  return expectAccess(key, CONTRACTS[key], async (caller, request) => {
    const url = `${pattern.replace(/:(\w+)/g, (_, name) => request[name])}?${new URLSearchParams(request.query)}`;
    const { status, body, text } = await caller.request(method, url, request.body);
    // Parsing strips unknown fields, so equality shows that the response has none.
    if (status < 400) expect(CONTRACTS[key].response.parse(body)).toEqual(body);
    expect(text).not.toMatch(/\$scrypt\$|_hash/);
    return status;
  });
});

test.each(MESSAGE_KEYS)('%s', (key) =>
  expectAccess(key, {}, async (caller, { id, body }) => {
    const socket = await caller.connect();
    const { error } = await socket.ask(key.split(' ')[1], { match: id, ...body });
    socket.close();
    return error ? ERROR_STATUS[error.code] : 200;
  }),
);
