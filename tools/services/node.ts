import { Daemon, findFreePort } from './daemon.ts';

export interface GameNode {
  daemon: Daemon;
  port: number;
  /** Has no trailing slash. */
  url: string;
}

/** Starts the built server on a loopback port that is stable across restarts. `settings` is its whole environment. */
export async function startGameNode(cli: string, settings: Record<string, string>): Promise<GameNode> {
  const port = await findFreePort();
  const daemon = new Daemon({
    command: process.execPath,
    args: [cli],
    options: { env: { PORT: String(port), HOST: '127.0.0.1', ...settings } },
    ready: /ready at http/,
    crash: 'SIGKILL',
  });
  await daemon.start();
  return { daemon, port, url: `http://127.0.0.1:${port}` };
}
