import { execFile, execFileSync } from 'node:child_process';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { createCertificate } from './certificate.ts';
import { Daemon, findProgram, findFreePort } from './daemon.ts';

/** Debian installs the server binaries outside PATH. */
const DEBIAN = '/usr/lib/postgresql';

export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  return findProgram(
    'initdb',
    versions.map((version) => path.join(DEBIAN, version, 'bin')),
  );
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function getUnprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const readId = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: readId('-u'), gid: readId('-g') };
}

export interface Postgres {
  /** `stop()` simulates a crash, so the next start runs WAL recovery. */
  daemon: Daemon;
  /** Creates an empty database and returns its URL. */
  newDatabase(encoding?: string): Promise<string>;
  /** Restarts the server with TLS, and returns the path of its self-signed certificate. */
  offerTls(): Promise<string>;
  remove(): Promise<void>;
}

/** Starts a dedicated PostgreSQL server on loopback, in a temporary directory. */
export async function startPostgres(parent = tmpdir()): Promise<Postgres> {
  const initdb = findPostgres();
  if (!initdb) throw new Error('PostgreSQL is not installed.');
  const directory = mkdtempSync(path.join(parent, 'evr-postgres-'));
  const owner = getUnprivilegedUser();
  if (owner) chownSync(directory, owner.uid, owner.gid);
  const options = { ...owner, cwd: directory, env: { LC_ALL: 'C' } };
  const setup = ['--username=evr', '--auth=trust', '--encoding=UTF8', '--no-sync'];
  await promisify(execFile)(initdb, ['-D', directory, ...setup], options);

  const port = await findFreePort();
  const daemon = new Daemon({
    command: path.join(path.dirname(realpathSync(initdb)), 'postgres'),
    args: ['-D', directory, '-h', '127.0.0.1', '-p', String(port), '-k', ''],
    options,
    ready: /ready to accept connections/,
    crash: 'SIGQUIT',
  });
  await daemon.start();

  const buildUrl = (name: string): string => `postgres://evr@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    daemon,
    async newDatabase(encoding = 'UTF8') {
      const name = `site${++databases}`;
      const client = new pg.Client(buildUrl('postgres'));
      await client.connect();
      await client
        .query(`create database ${name} encoding ${encoding} template template0`)
        .finally(() => client.end());
      return buildUrl(name);
    },
    async offerTls() {
      const { file, keyFile } = createCertificate(directory);
      if (owner) chownSync(keyFile, owner.uid, owner.gid);
      const settings = `ssl = on\nssl_cert_file = '${file}'\nssl_key_file = '${keyFile}'\n`;
      appendFileSync(path.join(directory, 'postgresql.conf'), settings);
      await daemon.stop('SIGINT');
      await daemon.start();
      return file;
    },
    async remove() {
      await daemon.stop();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
