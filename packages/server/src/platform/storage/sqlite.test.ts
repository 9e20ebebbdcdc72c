import { rmSync } from 'node:fs';
import { sql } from 'kysely';
import { createTempDirectory } from '../../testing/node.ts';
import { openSqlite } from './sqlite.ts';

const [NORMAL, FULL] = [1, 2];
const getSynchronousMode = async (db) =>
  (await sql`select synchronous from pragma_synchronous`.execute(db)).rows[0].synchronous;

test('only unsynced work skips the sync, also when it fails or others wait', async () => {
  const directory = createTempDirectory();
  const storage = openSqlite(directory);
  const seen = await Promise.all([
    storage.runUnsynced(getSynchronousMode),
    getSynchronousMode(storage.urgent),
    getSynchronousMode(storage.db),
  ]);
  expect(seen).toEqual([NORMAL, FULL, FULL]);
  await expect(storage.runUnsynced(() => Promise.reject(new Error('No')))).rejects.toThrow('No');
  expect(await getSynchronousMode(storage.db)).toBe(FULL);
  await storage.db.destroy();
  rmSync(directory, { recursive: true });
});
