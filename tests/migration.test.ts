/** The databases of releases 025f909 (schemas 1 to 3) and afa57b3 (schema 11) open whole and play on. */
import { rmSync } from 'node:fs';
import { verifyReplay } from '@evr/protocol';
import { sql } from 'kysely';
import { migrate } from '../packages/server/src/platform/storage/migrate.ts';
import { openStorage } from '../packages/server/src/platform/storage/open.ts';
import { openPostgres } from '../packages/server/src/platform/storage/postgres.ts';
import { getSqlitePath } from '../packages/server/src/platform/storage/sqlite.ts';
import { TestClient, playOn } from '../packages/server/src/testing/client.ts';
import { createTempDirectory, startNode } from '../packages/server/src/testing/node.ts';
import { describeWithServices } from '../packages/server/src/testing/services.ts';
import { readEntryRows } from '../packages/server/src/match/repository/archive.ts';
import { checkSchema11Data } from './testing/check-schema-11.ts';
import { loadFixture, useRecordedTime } from './testing/release-fixtures.ts';
import { executeSql } from './testing/sqlite.ts';

useRecordedTime();

async function checkSchema1Data(node, empire, rebels) {
  await empire.post('/accounts', { username: 'Åsa', password: 'a long enough phrase' });
  expect((await empire.get('/users/åsa')).record.empire).toEqual({ wins: 1, losses: 0, draws: 0 });
  const [past] = (await node.nobody.get('/users/åsa/matches')).matches;
  expect((await rebels.get(`/matches/${past.id}/replay`)).result).toEqual({
    winner: 'empire',
    reason: 'resign',
  });
  expect((await rebels.get(`/matches/${past.id}/chat`)).lines).toMatchObject([
    { text: 'Tack för en bra match!' },
  ]);

  const [{ id }] = (await rebels.get('/me/matches')).matches;
  expect((await playOn({ id, empire, rebels })).result.reason).toMatch(/points|events/);
  const { wins, losses, draws } = (await empire.get('/users/åsa')).record.empire;
  expect(wins + losses + draws).toBe(2);
}

async function checkSchema2Data(node, empire, rebels) {
  const login = await node.nobody.post('/logins', { username: 'åsa', password: 'a long enough phrase' });
  expect(login.user).toEqual((await empire.get('/me')).user);
  expect(await node.nobody.get('/users/åsa')).toMatchObject({ rating: 1338, ratedMatches: 1 });
  const [past] = (await node.nobody.get('/users/åsa/matches')).matches;
  const replay = await node.nobody.get(`/matches/${past.id}/replay`);
  expect(verifyReplay(replay)).toBeNull();

  const [{ id }] = (await rebels.get('/me/matches')).matches;
  expect((await rebels.get(`/matches/${id}`)).view.choice.source).toBe('recon');
  expect((await playOn({ id, empire, rebels })).result.reason).toMatch(/points|events/);
}

async function checkSchema3Data(node, empire, rebels) {
  const [{ id }] = (await rebels.get('/me/matches')).matches;
  const row = await node.context.storage.db
    .selectFrom('matches')
    .select('version')
    .where('id', '=', id)
    .execute();
  const { version, view } = await rebels.get(`/matches/${id}`);
  expect([row, version, view.round, view.choice]).toMatchObject([
    [{ version: 32 }],
    53,
    2,
    { source: 'recon', side: 'empire' },
  ]);
  expect((await playOn({ id, empire, rebels })).result.reason).toMatch(/points|events/);
  const replay = await rebels.get(`/matches/${id}/replay`);
  expect(verifyReplay(replay)).toBeNull();
}

const SCHEMAS = [
  [1, checkSchema1Data],
  [2, checkSchema2Data],
  [3, checkSchema3Data],
  [11, checkSchema11Data],
];

async function checkMigrated(env, tables, checkData) {
  const { db } = await openStorage({ dataDir: env.DATA_DIR, databaseUrl: env.DATABASE_URL });
  let node;
  try {
    // A migration may change `wake_at`, which is scheduling state, and add `askedSince` to a snapshot.
    const normalizeSnapshot = (json) => json && { ...JSON.parse(json), askedSince: undefined };
    const serializeRows = (rows) =>
      rows
        // `tournaments.expires_at` and `next_round_at` replace these jobs.
        .filter(({ kind }) => kind !== 'tournament.timer')
        .map((row) =>
          JSON.stringify({
            ...row,
            wake_at: undefined,
            snapshot: normalizeSnapshot(row.snapshot),
            archive: row.archive?.toHex(),
          }),
        )
        .sort();
    for (const [table, before] of tables) {
      const after = await db.selectFrom(table).select(Object.keys(before[0])).execute();
      expect(serializeRows(after)).toEqual(serializeRows(before));
    }
    const finished = await db.selectFrom('matches').select('id').where('status', '=', 'finished').execute();
    const readEntries = async ({ id }) =>
      (await readEntryRows(db, id)).map((row) => ({ ...row, patch: null, archive: undefined }));
    const entries = await Promise.all(finished.map(readEntries));
    node = await startNode(env);
    await node.runJobs();
    const archives = await db
      .selectFrom('entries')
      .select('match_id')
      .where('archive', 'is not', null)
      .execute();
    expect(archives).toHaveLength(entries.filter((rows) => rows.length > 1).length);
    expect(await Promise.all(finished.map(readEntries))).toEqual(entries);
    await checkData(node, new TestClient(node.url, 'empire-token'), new TestClient(node.url, 'rebels-token'));
  } finally {
    await node?.stop();
    await db.destroy();
  }
}

test.each(SCHEMAS)(
  'a SQLite database at schema %i loses nothing, and its running match plays on',
  async (schema, checkData) => {
    const { dump, tables } = loadFixture(schema);
    const directory = createTempDirectory();
    try {
      executeSql(getSqlitePath(directory), dump);
      await checkMigrated({ DATA_DIR: directory }, tables, checkData);
    } finally {
      rmSync(directory, { recursive: true });
    }
  },
);

test('a quick match from schema 2 is woken, since its wake time did not allow for the waiting clock', async () => {
  const directory = createTempDirectory();
  executeSql(getSqlitePath(directory), `${loadFixture(2).dump} update matches set clock = 'quick'`);
  const { db } = await openStorage({ dataDir: directory });
  const woken = await db.selectFrom('matches').select('status').where('wake_at', '=', 0).execute();
  await db.destroy();
  rmSync(directory, { recursive: true });
  expect(woken).toEqual([{ status: 'running' }]);
});

describeWithServices('a PostgreSQL database', (services) => {
  test.each(SCHEMAS)(
    'at schema %i loses nothing, and its running match plays on',
    async (schema, checkData) => {
      const { dump, tables } = loadFixture(schema);
      const env = await services.newSite();
      const storage = openPostgres(env.DATABASE_URL);
      await migrate(storage, schema);
      const rows = dump
        .replace(/, X'(\w+)'/g, ", decode('$1', 'hex')")
        .split('\n')
        .filter((line) => /^insert into (?!migrations)/.test(line));
      const sequenceUpdates = tables
        .filter(([, [row]]) => 'seq' in row)
        .map(([name]) => `select setval(pg_get_serial_sequence('${name}', 'seq'), max(seq)) from ${name}`);
      for (const statement of ['delete from heartbeat', ...rows, ...sequenceUpdates])
        await sql.raw(statement).execute(storage.db);
      await storage.db.destroy();
      await checkMigrated(env, tables, checkData);
    },
  );
});
