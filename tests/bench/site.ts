/** A seeded site whose server runs on this thread. */
import { hash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { openStorage } from '../../packages/server/src/platform/storage/open.ts';
import { getSqlitePath } from '../../packages/server/src/platform/storage/sqlite.ts';
import { findUser, toUser } from '../../packages/server/src/platform/users/user-rows.ts';
import { createSession } from '../../packages/server/src/platform/users/user-service.ts';
import { TestClient } from '../../packages/server/src/testing/client.ts';
import { BUILT_DIST, createTempDirectory, startNode } from '../../packages/server/src/testing/node.ts';
import { HEAVY_NAME, seedSite, SIZES } from './seed.ts';

const CACHE_DIRECTORY = path.resolve(import.meta.dirname, '../../node_modules/.cache/bench');
const ENV = { LOG_LEVEL: 'warn', BACKUP_HOURS: '0', OUTBOUND_ALLOW: '127.0.0.1', REQUEST_SECONDS: '600' };

/** Returns the directory of a seeded and migrated SQLite site. It is reused while `seed.ts` and the date are the same. */
async function getCachedSite(sizeName) {
  const source = readFileSync(path.join(import.meta.dirname, 'seed.ts'), 'utf8');
  const parent = path.join(CACHE_DIRECTORY, sizeName);
  const dataDir = path.join(parent, hash('sha1', source + new Date().toDateString()));
  if (!existsSync(dataDir)) {
    rmSync(parent, { recursive: true, force: true });
    mkdirSync(parent, { recursive: true });
    const node = await startNode({ ...ENV, DATA_DIR: `${dataDir}.partial` });
    await seedSite(node, SIZES[sizeName]);
    await node.stop();
    renameSync(node.dataDir, dataDir);
  }
  await (await openStorage({ dataDir, databaseUrl: undefined })).db.destroy();
  return dataDir;
}

/** Uses SQLite if `postgres` is undefined. */
export async function startSite(sizeName, postgres = undefined) {
  const [dataDir, size] = [createTempDirectory(), SIZES[sizeName]];
  if (!postgres) copyFileSync(getSqlitePath(await getCachedSite(sizeName)), getSqlitePath(dataDir));
  const node = await startNode(
    { ...ENV, DATA_DIR: dataDir, DATABASE_URL: await postgres?.newDatabase() },
    BUILT_DIST,
  );
  if (postgres) await seedSite(node, size);
  const { db } = node.context.storage;
  const heavyRow = await db.selectFrom('users').selectAll().where('name', '=', HEAVY_NAME).executeTakeFirst();
  return {
    node,
    size,
    db,
    heavyRow,
    /** Returns a client with a new session. */
    async signIn(userId = heavyRow.id) {
      const { token, user } = await createSession(db, toUser(await findUser(db, userId)));
      return new TestClient(node.url, token, user);
    },
    async stop() {
      await node.stop();
      rmSync(dataDir, { recursive: true });
      if (node.failures().length > 0)
        throw new Error(`The server logged errors: ${node.failures().join('')}`);
    },
  };
}
