/** Data that released versions stored. Every later version must open it, so the files are never regenerated. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { Heartbeat } from '../../packages/server/src/platform/cluster/heartbeat.ts';
import { TestClient } from '../../packages/server/src/testing/client.ts';
import RELEASE from '../fixtures/release-afa57b3.json' with { type: 'json' };

/** The sessions and ids in schema-11.sql, and the responses that afa57b3 gave just before it stopped. */
export { RELEASE };

/** Returns a SQLite dump and the rows that migrations must preserve. */
export function loadFixture(schema) {
  const dump = readFileSync(path.join(__dirname, `../fixtures/schema-${schema}.sql`), 'utf8');
  using old = new DatabaseSync(':memory:');
  old.exec(dump);
  const names = old
    .prepare(`select name from sqlite_master where type = 'table'`)
    .all()
    .map(({ name }) => name);
  const persistentTables = names.filter(
    (name) => !['migrations', 'heartbeat', 'nodes', 'presence'].includes(name),
  );
  const tables = persistentTables.map((name) => [name, old.prepare(`select * from ${name}`).all()]);
  return { dump, tables: tables.filter(([, rows]) => rows.length > 0) };
}

/** Sets the in-process nodes' wall clock to 10 s after afa57b3 stopped, so that nothing in its data has expired. */
export function useRecordedTime() {
  beforeEach(() => {
    const getRealTime = Date.now;
    const offset = RELEASE.recordedAt + 10_000 - getRealTime();
    jest.spyOn(Date, 'now').mockImplementation(() => getRealTime() + offset);
    jest.spyOn(Heartbeat.prototype, 'getWallTime').mockImplementation(() => Date.now());
  });
  afterEach(() => jest.restoreAllMocks());
}

/** Returns API clients with the sessions that afa57b3 issued. */
export const createRecordedClients = (url) => ({
  nobody: new TestClient(url),
  ...Object.fromEntries(
    Object.entries(RELEASE.sessions).map(([name, { token, user }]) => [
      name,
      new TestClient(url, token, user),
    ]),
  ),
});
