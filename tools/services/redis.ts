import { tmpdir } from 'node:os';
import { Daemon, findProgram, findFreePort } from './daemon.ts';

export const findRedis = (): string | undefined => findProgram('redis-server');

export interface Redis {
  daemon: Daemon;
  url: string;
}

/** Starts a dedicated Redis server on loopback, with persistence disabled. */
export async function startRedis(): Promise<Redis> {
  const command = findRedis();
  if (!command) throw new Error('Redis is not installed.');
  const port = await findFreePort();
  const daemon = new Daemon({
    command,
    args: ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dbfilename', `evr-${port}.rdb`],
    options: { cwd: tmpdir() },
    ready: /Ready to accept connections/,
    crash: 'SIGKILL',
  });
  await daemon.start();
  return { daemon, url: `redis://127.0.0.1:${port}` };
}
