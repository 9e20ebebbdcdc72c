import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pino from 'pino';
import { readConfig } from '../platform/config.ts';
import { startServer } from '../server.ts';
import { disableForcedMoves, TestClient, createTestGuest, waitUntil } from './client.ts';
import { NodeTime, passTime, runJobs } from './time.ts';

export const BUILT_DIST = path.resolve(import.meta.dirname, '../../../../dist');
/** A page without assets. A server reads all files of its client at start, which takes longer than most tests. */
const MINIMAL_DIST = path.join(import.meta.dirname, 'minimal-build');

export const createTempDirectory = () => mkdtempSync(path.join(tmpdir(), 'evr-test-'));

/** Maps each in-process node's `NodeTime` to its database. */
const running = new Map();

/** A long request deadline prevents 503s on a loaded machine. Deadline tests override it. */
const DEFAULTS = { PORT: '0', HOST: '127.0.0.1', RATE_LIMITS: 'off', REQUEST_SECONDS: '60' };

/** Starts an in-process server on a free loopback port. Bots require a current build. */
export async function startNode(env = {}, distDir = MINIMAL_DIST) {
  const dataDir = env.DATA_DIR ?? createTempDirectory();
  const logs = [];
  const log = pino({ level: env.LOG_LEVEL ?? 'debug' }, { write: (line) => logs.push(line) });
  const config = readConfig({ ...DEFAULTS, DATA_DIR: dataDir, ...env }, distDir);
  const server = await startServer(config, log);
  const url = `http://127.0.0.1:${server.port}${config.basePath.slice(0, -1)}`;
  const { redis } = server.context;
  const time = new NodeTime(server.context);
  const database = env.DATABASE_URL ?? dataDir;
  const getClusterNodes = () => [...running.keys()].filter((each) => running.get(each) === database);
  running.set(time, database);
  if (redis) {
    // Disable the timeout, so that a stall of this process is not treated as a Redis outage.
    redis.client.options.commandTimeout = undefined;
    await waitUntil(() => redis.listening && redis.client.status === 'ready');
  }
  return {
    url,
    logs,
    /** Returns the logged warnings and errors. */
    failures: () => logs.filter((line) => JSON.parse(line).level >= pino.levels.values.warn),
    dataDir,
    context: server.context,
    nobody: new TestClient(url),
    passTime: (ms) => passTime(getClusterNodes(), ms),
    runJobs: () => runJobs(getClusterNodes()),
    /** Runs `action` while heartbeats, periodic tasks and jobs are suspended. */
    async withoutBackgroundWork(action) {
      await time.hold();
      await action().finally(() => time.release());
    },
    /** Runs the due jobs inside `withoutBackgroundWork`. */
    runJobsWhileHeld: () => time.runJobsWhileHeld(),
    async stop() {
      running.delete(time);
      await server.close();
      if (!env.DATA_DIR) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

/** Starts one node for the test file. The returned object is populated in `beforeAll`. */
export function useNode(env = {}, distDir = MINIMAL_DIST) {
  const node = {};
  beforeAll(async () => Object.assign(node, await startNode(env, distDir)));
  afterAll(() => node.stop());
  return node;
}

/** Creates a running match with a fixed seed. */
export async function createSeededMatch(node, options = {}) {
  const [empire, rebels] = [await createTestGuest(node.url, 'Ada'), await createTestGuest(node.url, 'Bo')];
  const { id } = await empire.post('/matches', { side: 'empire', ...options });
  await node.context.storage.db
    .updateTable('matches')
    .set({ seed: 'ab'.repeat(32) })
    .where('id', '=', id)
    .execute();
  await rebels.post(`/matches/${id}/join`);
  return disableForcedMoves({ id, empire, rebels, path: `/matches/${id}` }, options);
}
