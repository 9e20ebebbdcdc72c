import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Daemon, findProgram, findFreePort } from './daemon.ts';
import { getUnprivilegedUser } from './postgres.ts';

export const findPgBouncer = (): string | undefined => findProgram('pgbouncer', ['/usr/sbin']);

interface Pooler {
  url: string;
  remove(): Promise<void>;
}

/** Starts PgBouncer in transaction mode for `databaseUrl`, with a pool small enough that clients share connections. */
export async function startPgBouncer(databaseUrl: string): Promise<Pooler> {
  const command = findPgBouncer();
  if (!command) throw new Error('PgBouncer is not installed.');
  const directory = mkdtempSync(path.join(tmpdir(), 'evr-pgbouncer-'));
  chmodSync(directory, 0o755);
  const url = new URL(databaseUrl);
  const port = await findFreePort();
  const settings = `[databases]
* = host=${url.hostname} port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
`;
  writeFileSync(path.join(directory, 'pgbouncer.ini'), settings, { mode: 0o644 });
  const daemon = new Daemon({
    command,
    args: ['pgbouncer.ini'],
    options: { ...getUnprivilegedUser(), cwd: directory },
    ready: /process up/,
    crash: 'SIGKILL',
  });
  await daemon.start();
  url.port = String(port);
  return {
    url: url.href,
    async remove() {
      await daemon.stop();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
