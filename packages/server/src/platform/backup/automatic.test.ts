import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { sql } from 'kysely';
import { createTempDirectory } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';
import { readConfig } from '../config.ts';
import { getSchemaVersion } from '../storage/inspect.ts';
import { migrate } from '../storage/migrate.ts';
import { openPostgres } from '../storage/postgres.ts';
import { getSqlitePath, openSqlite } from '../storage/sqlite.ts';
import { getSqliteSchemaVersion, selectColumn } from '../storage/sqlite-inspect.ts';
import { openStorageWithBackup } from './automatic.ts';

const OLD_SCHEMA = 11;

let dataDir;
beforeEach(() => void (dataDir = createTempDirectory()));
afterEach(() => rmSync(dataDir, { recursive: true }));

async function createOldSite(storage) {
  await migrate(storage, OLD_SCHEMA);
  await sql`insert into users (id, name, kind, created_at) values ('ada', 'Ada', 'guest', 0)`.execute(
    storage.db,
  );
  await storage.db.destroy();
}

async function openSite(env = {}) {
  const storage = await openStorageWithBackup(
    readConfig({ DATA_DIR: dataDir, ...env }, 'dist'),
    () => undefined,
  );
  return getSchemaVersion(storage).finally(() => storage.db.destroy());
}

/** Returns each backup's schema and user names. */
const readBackups = () =>
  readdirSync(dataDir, { recursive: true })
    .filter((name) => name.includes('before-upgrade-'))
    .map((name) => {
      using backup = new DatabaseSync(path.join(dataDir, name));
      return [getSqliteSchemaVersion(backup), selectColumn(backup, 'select name from users')];
    });

test('a new or current database gets no backup', async () => {
  await openSite();
  await openSite();
  expect(readBackups()).toEqual([]);
});

test('each upgrade first takes its own backup of the old schema', async () => {
  for (let count = 0; count < 2; count++) {
    rmSync(getSqlitePath(dataDir), { force: true });
    await createOldSite(openSqlite(dataDir));
    expect(await openSite()).toBeGreaterThan(OLD_SCHEMA);
  }
  expect(readBackups()).toEqual(Array(2).fill([OLD_SCHEMA, ['Ada']]));
});

test('if the backup fails, the database is not upgraded unless backups are off', async () => {
  await createOldSite(openSqlite(dataDir));
  writeFileSync(path.join(dataDir, 'backups'), '');
  await expect(openSite()).rejects.toThrow(/not upgraded, because its backup failed.*BACKUP_HOURS=0/);
  {
    using database = new DatabaseSync(getSqlitePath(dataDir));
    expect(getSqliteSchemaVersion(database)).toBe(OLD_SCHEMA);
  }
  expect(await openSite({ BACKUP_HOURS: '0' })).toBeGreaterThan(OLD_SCHEMA);
});

test('rows that an old version deleted are in neither the upgraded database nor its backup', async () => {
  await createOldSite(openSqlite(dataDir));
  {
    using database = new DatabaseSync(getSqlitePath(dataDir));
    database.exec(`pragma secure_delete = off;
      insert into announcement values (1, '${'erased text '.repeat(20_000)}', 0); delete from announcement`);
  }
  const listFilesWithText = () =>
    readdirSync(dataDir, { recursive: true }).filter(
      (name) => name.includes('.sqlite') && readFileSync(path.join(dataDir, name)).includes('erased text'),
    );
  expect(listFilesWithText()).toEqual(['game.sqlite']);
  await openSite();
  expect(listFilesWithText()).toEqual([]);
});

describeWithServices('an upgrade on PostgreSQL', (services) => {
  test('nodes that start together take one backup', async () => {
    const DATABASE_URL = await services.postgres.newDatabase();
    await createOldSite(openPostgres(DATABASE_URL));
    await Promise.all([openSite({ DATABASE_URL }), openSite({ DATABASE_URL })]);
    expect(readBackups()).toEqual([[OLD_SCHEMA, ['Ada']]]);
  });
});
