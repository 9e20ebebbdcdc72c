import fc from 'fast-check';
import { listMessages, listRoutes } from './catalog.ts';
import { isInClash, createTestGuest, createGuestMatch, playOn } from '../testing/client.ts';
import { useNode } from '../testing/node.ts';

const node = useNode();

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('__proto__', 'constructor', '\u0000', '\ud800', "' or 1=1 --"),
);
const anyValue = fc.oneof(fc.jsonValue({ maxDepth: 3 }), anyText, fc.constantFrom(-1, 1e308, 2 ** 53, 0.5));
const createLikelyValueArbitrary = (...likely) => fc.oneof(fc.constantFrom(...likely), anyValue);

/** Generates mostly near-valid requests, which pass more validation than random input does. */
function createNearValidArbitrary(id, version) {
  const move = fc.record(
    {
      type: createLikelyValueArbitrary('characters', 'strategy', 'play', 'pass', 'use', 'ready', 'choose'),
      card: createLikelyValueArbitrary('vader'),
      cards: createLikelyValueArbitrary(['vader', 'boba', 'jabba', 'ig88'], []),
      option: createLikelyValueArbitrary('skip'),
      side: createLikelyValueArbitrary('empire'),
      strategy: createLikelyValueArbitrary('assault'),
    },
    { requiredKeys: ['type'] },
  );
  const fields = {
    match: createLikelyValueArbitrary(id),
    move,
    version: createLikelyValueArbitrary(version),
    key: anyText,
    entropy: createLikelyValueArbitrary('ff'),
    name: anyText,
    text: anyText,
    follow: createLikelyValueArbitrary(true),
  };
  return fc.oneof(
    { weight: 4, arbitrary: fc.record(fields, { requiredKeys: ['match', 'move', 'version'] }) },
    anyValue,
  );
}

/** Creates a match in its Clash, and returns the player who has no pending move. */
async function createTargetMatch() {
  const table = await createGuestMatch(node.url);
  const { view, version } = await playOn(table, isInClash);
  const loadSnapshot = async () => (await node.context.store.load(table.id)).snapshot;
  return {
    table,
    version,
    idle: table[view.turn === 'empire' ? 'rebels' : 'empire'],
    stored: loadSnapshot,
    before: await loadSnapshot(),
  };
}

test('no request crashes the server, gets a 500 or changes a match', async () => {
  const { table, version, idle, stored: loadSnapshot, before } = await createTargetMatch();
  const routes = listRoutes(node.context, () => true);
  const stranger = await createTestGuest(node.url);
  const requests = fc.record({
    route: fc.oneof(
      fc.constantFrom(...routes),
      fc.constantFrom(...routes.filter(({ path }) => path.endsWith('/moves'))),
    ),
    param: fc.oneof(
      { weight: 3, arbitrary: fc.constant(table.id) },
      fc.constantFrom('%', '%00', '%ff', 'x'.repeat(500), '%E2%80%AE'),
    ),
    query: fc.dictionary(
      fc.constantFrom('limit', 'before', 'status', '__proto__'),
      fc.string({ unit: 'grapheme' }),
    ),
    body: fc.oneof(
      {
        weight: 6,
        arbitrary: createNearValidArbitrary(table.id, version).map((value) => JSON.stringify(value)),
      },
      fc.uint8Array().map(Buffer.from),
    ),
  });
  for (const { route, param, query, body } of await fc.sample(requests, { seed: 1, numRuns: 800 })) {
    const caller = route.path.endsWith('/moves') ? idle : stranger;
    const path = `${route.path.replace(/:\w+/g, param)}?${new URLSearchParams(query)}`;
    const response = await caller.request(
      route.method.toUpperCase(),
      path,
      route.method === 'get' ? undefined : body,
    );
    if (response.status >= 500) throw new Error(`${route.method} ${path} ${body}: ${response.text}`);
    if (response.status >= 400)
      expect(response.body.error).toMatchObject({ code: expect.any(String), message: expect.any(String) });
    // The fuzzed routes include sign-out, so the token may need replacing.
    if (response.status === 401) Object.assign(stranger, await createTestGuest(node.url));
  }
  expect(await loadSnapshot()).toEqual(before);
  expect(node.failures()).toEqual([]);
});

test('no socket message or frame crashes the server or changes a match', async () => {
  const { table, version, idle, stored: loadSnapshot, before } = await createTargetMatch();
  const names = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom('move', ...listMessages(node.context).map(({ name }) => name)) },
    fc.constantFrom('__proto__', 'error', 7),
  );
  const socket = await idle.connect();
  for (const [name, message] of await fc.sample(
    fc.tuple(names, createNearValidArbitrary(table.id, version)),
    {
      seed: 2,
      numRuns: 800,
    },
  )) {
    socket.emit(name);
    expect((await socket.ask(name, message)).error?.code).not.toBe('internal');
  }
  socket.close();

  const starts = fc.constantFrom(
    '',
    '0',
    '2',
    '2[',
    '21["move",',
    '3',
    '31[',
    '4',
    '51-["move",{"_placeholder":true,"num":9}]',
    '2["disconnect"]',
    '2["error"]',
    '2[{}]',
    '0/x,',
  );
  for (const [start, rest] of await fc.sample(
    fc.tuple(starts, fc.oneof(fc.constant(''), fc.json(), fc.uint8Array())),
    { seed: 3, numRuns: 80 },
  )) {
    const raw = await idle.connect();
    raw.io.engine.write(typeof rest === 'string' ? start + rest : start);
    raw.io.engine.write(rest);
    await new Promise((resolve) => raw.once('disconnect', resolve).emit('unwatch', {}, resolve));
    raw.close();
  }
  expect(await loadSnapshot()).toEqual(before);
  expect((await node.nobody.request('GET', '/health')).status).toBe(200);
  expect(node.failures()).toEqual([]);
});
