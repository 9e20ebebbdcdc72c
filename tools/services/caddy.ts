import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Daemon, findProgram, findFreePort } from './daemon.ts';

export const findCaddy = (): string | undefined => findProgram('caddy');

interface Caddy {
  daemon: Daemon;
  /** The port used instead of 80. */
  httpPort: number;
  /** The root certificate of Caddy's internal CA. */
  authorityFile: string;
  remove(): Promise<void>;
}

/** Starts Caddy with `caddyfile`, adding global options that bind it to loopback and use only its internal CA. */
export async function startCaddy(
  caddyfile: string,
  httpsPort: number,
  env: Record<string, string>,
): Promise<Caddy> {
  const command = findCaddy();
  if (!command) throw new Error('Caddy is not installed.');
  const directory = mkdtempSync(path.join(tmpdir(), 'evr-caddy-'));
  const httpPort = await findFreePort();
  const options = [
    'local_certs',
    'skip_install_trust',
    'default_bind 127.0.0.1',
    `http_port ${httpPort}`,
    `https_port ${httpsPort}`,
  ];
  if (!/^\{$/m.test(caddyfile)) throw new Error('The Caddyfile has no global options.');
  writeFileSync(
    path.join(directory, 'Caddyfile'),
    caddyfile.replace(/^\{$/m, ['{', ...options].join('\n\t')),
  );
  const daemon = new Daemon({
    command,
    args: ['run'],
    options: {
      cwd: directory,
      env: { ...env, HOME: directory, XDG_DATA_HOME: directory, XDG_CONFIG_HOME: directory },
    },
    ready: /certificate obtained successfully/,
    crash: 'SIGKILL',
  });
  await daemon.start();
  return {
    daemon,
    httpPort,
    authorityFile: path.join(directory, 'caddy/pki/authorities/local/root.crt'),
    async remove() {
      await daemon.stop();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
