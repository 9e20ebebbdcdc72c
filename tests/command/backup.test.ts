import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { executeSql } from '../testing/sqlite.ts';
import pg from 'pg';
import { describeWithServices } from '../../packages/server/src/testing/services.ts';
import { matchCommandError, runCommand, useTempDirectory } from '../testing/command.ts';
import { isInClash, createTestGuest, createGuestMatch, playOn, startSite } from '../testing/site.ts';

const getTempPath = useTempDirectory();
const sites = [];
const startTrackedSite = async (env) =>
  sites[sites.push(await startSite({ RATE_LIMITS: 'off', ...env })) - 1];
afterEach(() => Promise.all(sites.splice(0).map((site) => site.stop())));

test('a backup taken under play is restored after a crash, and a later resignation still counts', async () => {
  const env = { DATA_DIR: getTempPath('live') };
  const site = await startTrackedSite(env);
  const table = await createGuestMatch(site.url);
  await playOn(table, isInClash);
  const idle = await createGuestMatch(site.url);
  const before = await idle.rebels.get(idle.path);

  let copied = false;
  const backup = runCommand(['backup', getTempPath('copy')], env).finally(() => (copied = true));
  while (!copied) await playOn(await createGuestMatch(site.url), () => copied);
  expect(await backup).toMatchObject({ code: 0, stderr: expect.stringContaining('Copying: 100%') });
  expect(await runCommand(['backup', getTempPath('copy')], env)).toEqual(matchCommandError('exists already'));
  expect(await runCommand(['restore', getTempPath('copy')], env)).toEqual(matchCommandError('is in use'));

  // After the crash, the write-ahead log still contains this resignation.
  await table.empire.post(`${table.path}/resign`);
  await site.kill();
  const restored = await runCommand(['restore', getTempPath('copy')], env);
  await site.start();
  expect((await table.rebels.get(table.path)).result).toEqual({ winner: 'rebels', reason: 'resign' });
  expect(await idle.rebels.get(idle.path)).toEqual(before);
  expect((await playOn(idle)).status).toBe('finished');

  const replaced = new DatabaseSync(/is kept as (.*)\.\n/.exec(restored.stdout)[1]);
  expect(replaced.prepare('select reason from matches where id = ?').get(table.id).reason).toBe('resign');
  replaced.close();
});

test('a file that is no sound backup is refused, and changes nothing', async () => {
  const env = { DATA_DIR: getTempPath('kept') };
  await (await startTrackedSite(env)).kill('SIGTERM');
  const database = readFileSync(getTempPath('kept', 'game.sqlite'));
  writeFileSync(getTempPath('text'), 'This is not a database, though it is long enough to have been one.');
  writeFileSync(getTempPath('cut'), database.subarray(0, database.length / 2));
  writeFileSync(getTempPath('newer'), database);
  executeSql(getTempPath('newer'), 'insert into migrations values (999)');
  executeSql(getTempPath('foreign'), 'create table recipes (name text)');

  const reasons = {
    text: 'not a database',
    cut: 'malformed',
    newer: 'newer version',
    foreign: 'of this game',
  };
  for (const [file, reason] of Object.entries(reasons))
    expect(await runCommand(['restore', getTempPath(file)], env)).toEqual(matchCommandError(reason));
  expect(readdirSync(env.DATA_DIR).sort()).toEqual(['game.sqlite', 'lock']);
  expect(readFileSync(getTempPath('kept', 'game.sqlite')).equals(database)).toBe(true);
});

test('a directory with no site gives no empty backup', async () => {
  expect(await runCommand(['backup', getTempPath('none'), '--data-dir', getTempPath('typo')])).toEqual(
    matchCommandError('no site'),
  );
  expect(existsSync(getTempPath('none'))).toBe(false);
});

describeWithServices('the move to PostgreSQL', (services) => {
  test('takes every row along, as does a backup from there, and a running match goes on there', async () => {
    const DATA_DIR = getTempPath('moving');
    const old = await startTrackedSite({ DATA_DIR });
    const table = await createGuestMatch(old.url, { visibility: 'public' });
    await playOn(table, isInClash);
    const account = { username: 'Åsa', password: 'a long enough phrase' };
    await (await createTestGuest(old.url)).post('/accounts', account);
    await table.rebels.post(`${table.path}/chat`, { text: `Hej då 🂡 '"\\` });
    const before = await table.rebels.get(table.path);

    const env = await services.newSite();
    const runMigration = () => runCommand(['move-to-postgres'], { ...env, DATA_DIR });
    expect(await runMigration()).toEqual(matchCommandError('is in use'));
    await old.kill();
    expect(await runMigration()).toMatchObject({ code: 0, stderr: expect.stringContaining('entries: 100%') });
    expect(await runMigration()).toEqual(matchCommandError('already holds a site'));

    const source = new DatabaseSync(getTempPath('moving', 'game.sqlite'));
    expect((await runCommand(['backup', getTempPath('from-postgres')], env)).code).toBe(0);
    const backup = new DatabaseSync(getTempPath('from-postgres'));
    const target = new pg.Client(env.DATABASE_URL);
    await target.connect();
    const { rows: tables } = await target.query(
      "select tablename from pg_tables where schemaname = 'public'",
    );
    for (const { tablename } of tables) {
      const { rows } = await target.query(`select to_json(whole) as row from ${tablename} whole`);
      const expected = source.prepare(`select * from ${tablename}`).all();
      expect(rows).toHaveLength(expected.length);
      expect(rows.map(({ row }) => row)).toEqual(expect.arrayContaining(expected));
      const backedUp = backup.prepare(`select * from ${tablename}`).all();
      expect(backedUp).toHaveLength(expected.length);
      expect(backedUp).toEqual(expect.arrayContaining(expected));
    }
    const readSchema = (file) => file.prepare('select sql from sqlite_schema order by name').all();
    expect(readSchema(backup)).toEqual(readSchema(source));
    source.close();
    backup.close();
    await target.end();

    const site = await startTrackedSite(env);
    const moved = { id: table.id, empire: table.empire.at(site.url), rebels: table.rebels.at(site.url) };
    expect(await moved.rebels.get(table.path)).toEqual(before);
    expect((await moved.rebels.post('/logins', account)).user.name).toBe('Åsa');
    await moved.rebels.post(`${table.path}/chat`, { text: 'Still here' });
    const next = await createGuestMatch(site.url, { visibility: 'public' });
    const { matches } = await moved.rebels.get('/matches?status=running');
    expect(matches.map(({ id }) => id)).toEqual([next.id, table.id]);
    expect((await playOn(moved)).status).toBe('finished');
  });
});
