import { rmSync } from 'node:fs';
import { getDefaultPolicy, getDirectOrigin } from '../../../match/policy.ts';
import { createTempDirectory } from '../../../testing/node.ts';
import { migrate } from '../migrate.ts';
import { openSqlite } from '../sqlite.ts';

const dataDir = createTempDirectory();
const storage = openSqlite(dataDir);
const { db } = storage;

const SETTINGS = ['none', 'quick', 'relaxed'].flatMap((clock) =>
  ['private', 'public'].flatMap((visibility) =>
    ['human', 'bot:easy'].map((opponent) => ({ clock, visibility, opponent })),
  ),
);

const createRow = (id, columns = {}) => ({
  id,
  status: 'running',
  ...SETTINGS[0],
  rated: 0,
  target_vp: 7,
  reshuffle: 'whenEmpty',
  creator_id: 'ada',
  seed: 'seed',
  rules_version: 1,
  created_at: 0,
  version: 1,
  snapshot: JSON.stringify({ activeAt: 100, rematch: { offeredBy: null } }),
  ...columns,
});
const createEntry = (version, patch) => ({
  match_id: 'patched',
  version,
  kind: 'move',
  events: '[]',
  at: 0,
  patch,
});
const readRow = (id) => db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();

const CURRENT = {
  origin: 'series',
  policy: '{"abort":false}',
  snapshot: '{"activeAt":9,"askedSince":{"empire":3}}',
};

beforeAll(async () => {
  await migrate(storage, 11);
  await db
    .insertInto('matches')
    .values([
      ...SETTINGS.map((settings, index) => createRow(`settings${index}`, settings)),
      ...Array.from({ length: 600 }, (_, index) => createRow(`corrupt${index}`, { snapshot: '{' })),
      createRow('patched'),
      createRow('offered', {
        status: 'finished',
        snapshot: '{"activeAt":100,"rematch":{"offeredBy":"rebels"}}',
      }),
      createRow('current', CURRENT),
    ])
    .execute();
  await db
    .insertInto('entries')
    .values([createEntry(2, '{"activeAt":200}'), createEntry(3, '{"activeAt":300}'), createEntry(4, '{}')])
    .execute();
  await migrate(storage);
});

afterAll(async () => {
  await db.destroy();
  rmSync(dataDir, { recursive: true });
});

test('an old match gets the origin and policy of a new match with the same settings', async () => {
  for (const [index, settings] of SETTINGS.entries()) {
    const { origin, policy } = await readRow(`settings${index}`);
    expect([origin, JSON.parse(policy)]).toEqual([
      getDirectOrigin(settings).type,
      getDefaultPolicy(settings),
    ]);
  }
});

test('pending decisions and a rematch offer date from the last move, including moves stored as patches', async () => {
  const { snapshot, version } = await readRow('patched');
  expect([version, JSON.parse(snapshot).askedSince]).toEqual([1, { empire: 300, rebels: 300 }]);
  expect(JSON.parse((await readRow('offered')).snapshot).offers.lastAt).toBe(100);
});

test('current and corrupt matches are unchanged', async () => {
  expect(await readRow('current')).toMatchObject(CURRENT);
  expect((await readRow('corrupt0')).snapshot).toBe('{');
});
