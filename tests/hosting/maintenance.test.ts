import { existsSync, mkdirSync, readdirSync, watch, writeFileSync } from 'node:fs';
import { executeSql } from '../testing/sqlite.ts';
import { findFreePort } from '../../tools/services/daemon.ts';
import { matchCommandError, runCommand, useTempDirectory } from '../testing/command.ts';
import { createTestGuest, startSite, waitUntil } from '../testing/site.ts';

const getTempPath = useTempDirectory();
const sites = [];
const startTrackedSite = async (env) => sites[sites.push(await startSite({ BACKUP_HOURS: '', ...env })) - 1];
afterEach(() => Promise.all(sites.splice(0).map((site) => site.stop())));

const listBackups = (directory) => readdirSync(directory).filter((name) => name.startsWith('backup-'));
const formatBackupName = (year) => `backup-${year}-01-01T00-00-00Z.sqlite`;

test('a running server takes backups on its schedule, and keeps the newest', async () => {
  const directory = getTempPath('rotating');
  mkdirSync(directory);
  const [old, unfinished, future] = [
    formatBackupName(2020),
    `${formatBackupName(2021)}.partial`,
    formatBackupName(2999),
  ];
  for (const name of [old, unfinished, future, 'notes.txt']) writeFileSync(`${directory}/${name}`, '');
  const site = await startTrackedSite({
    BACKUP_DIR: directory,
    BACKUP_HOURS: String(1 / 3600),
    BACKUP_KEEP: '2',
  });
  const guest = await createTestGuest(site.url);
  await waitUntil(() => site.output.match(/Backed up/g)?.length >= 3);
  await waitUntil(() => listBackups(directory).filter((name) => name !== future).length === 2);
  await site.kill('SIGTERM');

  const newest = site.output.match(/backup-[\w-]+\.sqlite/g).at(-1);
  const names = listBackups(directory);
  expect(names).toContain(future);
  expect(names).not.toContain(old);
  expect(names).not.toContain(unfinished);
  expect(existsSync(`${directory}/notes.txt`)).toBe(true);

  const env = { DATA_DIR: getTempPath('restored') };
  await runCommand(['restore', `${directory}/${newest}`], env);
  expect((await guest.at((await startTrackedSite(env)).url).get('/me')).user.id).toBe(guest.user.id);
});

test('by default, a server takes a backup under its data directory, and deletes expired copies', async () => {
  const DATA_DIR = getTempPath('default');
  mkdirSync(`${DATA_DIR}/backups`, { recursive: true });
  const listCopies = (ageInDays) => {
    const time = new Date(Date.now() - ageInDays * 86_400_000).toISOString().replace(/[:.]/g, '-');
    return [
      `game.sqlite.replaced-${time}`,
      `game.sqlite.replaced-${time}-wal`,
      `backups/before-upgrade-${time}.sqlite`,
    ];
  };
  const [expired, recent] = [listCopies(8), listCopies(6)];
  for (const name of [...expired, ...recent]) writeFileSync(`${DATA_DIR}/${name}`, '');
  const site = await startTrackedSite({ DATA_DIR });
  await waitUntil(() => site.output.includes('Backed up'));
  expect(listBackups(`${DATA_DIR}/backups`)).toHaveLength(1);
  expect([...expired, ...recent].filter((name) => existsSync(`${DATA_DIR}/${name}`))).toEqual(recent);
});

test('a backup that fails removes no older one, and two at once make one', async () => {
  const env = { DATA_DIR: getTempPath('later'), BACKUP_DIR: getTempPath('kept'), BACKUP_KEEP: '1' };
  mkdirSync(env.BACKUP_DIR);
  writeFileSync(getTempPath('kept', formatBackupName(2020)), '');
  expect(await runCommand(['backup-if-due'], env)).toEqual(matchCommandError('no site'));
  expect(listBackups(env.BACKUP_DIR)).toEqual([formatBackupName(2020)]);
  expect((await runCommand(['doctor'], env)).stdout).toMatch(
    /^FIX +Backups +The newest of 1 is \d+ days old/m,
  );

  writeFileSync(getTempPath('file'), '');
  const site = await startTrackedSite({ ...env, BACKUP_DIR: getTempPath('file', 'below') });
  await waitUntil(() =>
    /"where":"backup".*The backup failed. Cannot use the backup directory/.test(site.output),
  );
  const both = await Promise.all([1, 2].map(() => runCommand(['backup-if-due'], env)));
  expect(both.map(({ stdout }) => stdout.slice(0, 9)).sort()).toEqual(['Backed up', 'No backup']);
  expect(listBackups(env.BACKUP_DIR)).toEqual([expect.not.stringContaining('2020-')]);
});

test('doctor names each fault of a broken set-up, fails, and changes nothing', async () => {
  const env = {
    DATA_DIR: getTempPath('broken'),
    BACKUP_DIR: getTempPath('never'),
    PORT: String(await findFreePort()),
  };
  mkdirSync(env.DATA_DIR);
  writeFileSync(
    getTempPath('broken', 'game.sqlite'),
    'This is not a database, though it is long enough for one.',
  );
  const { code, stdout } = await runCommand(['doctor'], {
    ...env,
    PUBLIC_URL: `https://127.0.0.1:${env.PORT}`,
  });
  expect(code).toBe(1);
  for (const problem of ['No server answers', 'does not answer', 'not a database', 'There is none in'])
    expect(stdout).toMatch(new RegExp(`^FIX .*${problem}.*\\n {16}\\w`, 'm'));
  expect([readdirSync(env.DATA_DIR), existsSync(env.BACKUP_DIR)]).toEqual([['game.sqlite'], false]);
});

(process.platform === 'linux' ? describe : describe.skip)('on Linux', () => {
  test("SQLite's temporary files go to the data directory, since a read-only container has no other", async () => {
    const site = await startTrackedSite({ DATA_DIR: getTempPath('sorting') });
    const seen = [];
    const watcher = watch(site.dataDir, (_event, name) => seen.push(name));
    // This trigger makes the next heartbeat sort more data than SQLite keeps in memory.
    executeSql(
      getTempPath('sorting', 'game.sqlite'),
      `create trigger large_sort after update on heartbeat begin
           select count(*) from (select distinct randomblob(1000000) from json_each('${JSON.stringify(Array(30).fill(0))}'));
         end`,
    );
    await waitUntil(() => seen.some((name) => /^(etilqs_|#\d+$)/.test(name))).finally(() => watcher.close());
  });
});
