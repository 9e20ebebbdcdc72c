import path from 'node:path';
import { openPostgres } from '../../packages/server/src/platform/storage/postgres.ts';
import { openSqlite } from '../../packages/server/src/platform/storage/sqlite.ts';
import type { Database } from '../../packages/server/src/platform/storage/storage.ts';
import { startGameNode, type GameNode } from '../services/node.ts';
import { startPostgres, type Postgres } from '../services/postgres.ts';
import { startRedis, type Redis } from '../services/redis.ts';
import { Disk } from './disk.ts';

export interface Deployment {
  nodes: GameNode[];
  /** Set only when there are several nodes. */
  services?: { postgres: Postgres; redis: Redis };
  /** The volume that holds the database. */
  disk: Disk;
  /** Runs `query` on a separate database connection. */
  withDatabase<T>(query: (db: Database) => Promise<T>): Promise<T>;
  /** Throws if a server process has exited unexpectedly. */
  assertRunning(): void;
  killNodes(): Promise<unknown>;
  remove(): Promise<void>;
}

/** Starts an isolated site on loopback: one node on SQLite, or several on PostgreSQL and Redis. */
export async function startDeployment(cli: string, count: number): Promise<Deployment> {
  const disk = new Disk();
  const services =
    count > 1 ? { redis: await startRedis(), postgres: await startPostgres(disk.directory) } : undefined;
  const databaseUrl = await services?.postgres.newDatabase();
  const dataDir = path.join(disk.directory, 'data');
  const settings = {
    DATA_DIR: dataDir,
    DATABASE_URL: databaseUrl ?? '',
    REDIS_URL: services?.redis.url ?? '',
    RATE_LIMITS: 'off',
    OUTBOUND_ALLOW: '127.0.0.1',
  };
  const nodes = await Promise.all(Array.from({ length: count }, () => startGameNode(cli, settings)));
  const killNodes = (): Promise<unknown> => Promise.all(nodes.map(({ daemon }) => daemon.stop()));
  return {
    nodes,
    services,
    disk,
    killNodes,
    assertRunning() {
      for (const { daemon } of [...nodes, ...Object.values(services ?? {})])
        if (!daemon.running) throw new Error(`A server exited unexpectedly:\n${daemon.output}`);
    },
    async withDatabase(query) {
      const { db } = databaseUrl ? openPostgres(databaseUrl) : openSqlite(dataDir);
      return query(db).finally(() => db.destroy());
    },
    async remove() {
      await killNodes();
      await Promise.all([services?.postgres.remove(), services?.redis.daemon.stop()]);
      disk.remove();
    },
  };
}
