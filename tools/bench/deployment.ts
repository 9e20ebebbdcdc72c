/** Runs the production build on either store, with any number of nodes. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { sql } from 'kysely';
import { openPostgres } from '../../packages/server/src/platform/storage/postgres.ts';
import { openSqlite } from '../../packages/server/src/platform/storage/sqlite.ts';
import type { Database, Dialect } from '../../packages/server/src/platform/storage/storage.ts';
import { startPostgres, type Postgres } from '../services/postgres.ts';
import { startRedis } from '../services/redis.ts';
import { resolveToolFile, startProcess, type ServerProcess } from './processes.ts';

export interface DeploymentOptions {
  store?: Dialect;
  /** More than one needs PostgreSQL. */
  nodes?: number;
  /** Path of an earlier release's `dist/cli.js`, to run instead of this build. */
  release?: string;
}

export interface Deployment {
  nodes: ServerProcess[];
  /** The benchmark's own connection to the site's database. */
  db: Database;
  postgres?: Postgres;
  stop(): Promise<void>;
}

export const createTempDirectory = (): string => mkdtempSync(path.join(tmpdir(), 'evr-bench-'));

/** All clients share one IP address, so rate limits are set to `high`. They are still evaluated. */
export const startBuiltServer = (env: Record<string, string>, release?: string): Promise<ServerProcess> =>
  startProcess(release ?? resolveToolFile('../../dist/cli.js'), {
    RATE_LIMITS: 'high',
    ...(!release && { BACKUP_HOURS: '0' }),
    ...env,
  });

export async function startDeployment({
  store = 'sqlite',
  nodes: count = 1,
  release,
}: DeploymentOptions): Promise<Deployment> {
  const dataDir = createTempDirectory();
  const [postgres, redis] = store === 'postgres' ? await Promise.all([startPostgres(), startRedis()]) : [];
  const databaseUrl = await postgres?.newDatabase();
  const env = { DATA_DIR: dataDir, DATABASE_URL: databaseUrl ?? '', REDIS_URL: redis?.url ?? '' };
  const nodes = await Promise.all(Array.from({ length: count }, () => startBuiltServer(env, release)));
  const { db } = databaseUrl ? openPostgres(databaseUrl) : openSqlite(dataDir);
  if (!databaseUrl)
    for (const pragma of ['synchronous = off', 'busy_timeout = 10000'])
      await sql.raw(`pragma ${pragma}`).execute(db);
  return {
    nodes,
    db,
    postgres,
    async stop() {
      await Promise.all([db.destroy(), ...nodes.map((node) => node.stop())]);
      await Promise.all([postgres?.remove(), redis?.daemon.stop()]);
      rmSync(dataDir, { recursive: true });
    },
  };
}
