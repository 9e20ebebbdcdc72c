import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findFreePort } from '../../tools/services/daemon.ts';

export * from '../../packages/server/src/testing/client.ts';

const DEFAULT_CLI = path.resolve(__dirname, '../../dist/cli.js');
const FAST_SCRYPT = path.resolve(__dirname, '../../tools/jest/fast-scrypt.cjs');

/** Starts the built server as a child process on a free loopback port. `url` has no trailing slash. */
export async function startSite(env = {}, firstCli = DEFAULT_CLI) {
  const dataDir = env.DATA_DIR ?? mkdtempSync(path.join(tmpdir(), 'evr-site-'));
  let child;
  const site = {
    url: '',
    // Not an ephemeral port, which an outgoing connection could take during a restart.
    port: await findFreePort(),
    dataDir,
    /** Accumulated stdout and stderr. */
    output: '',

    /** Restarts with the same port and data directory. Pass another build's `cli` to upgrade. */
    async start(cli = firstCli) {
      const settings = {
        PORT: String(site.port),
        HOST: '127.0.0.1',
        DATA_DIR: dataDir,
        BACKUP_HOURS: '0',
        ...env,
      };
      child = spawn(process.execPath, ['--require', FAST_SCRYPT, cli], {
        env: { PATH: process.env.PATH, ...settings },
      });
      const from = site.output.length;
      const ready = await new Promise((resolve, reject) => {
        const handleOutput = (chunk) => {
          site.output += chunk;
          const found = /ready at http:\/\/[^:]+:(\d+)(\S*)\//.exec(site.output.slice(from));
          if (found) resolve(found);
        };
        child.stdout.on('data', handleOutput);
        child.stderr.on('data', handleOutput);
        child.once('close', () => reject(new Error(`The server exited: ${site.output.slice(from)}`)));
      });
      site.port = Number(ready[1]);
      site.url = `http://127.0.0.1:${site.port}${ready[2]}`;
    },

    /** Resolves with the exit code once the process has exited. */
    async kill(signal = 'SIGKILL') {
      if (child.exitCode !== null || child.signalCode !== null) return child.exitCode;
      child.kill(signal);
      return (await once(child, 'exit'))[0];
    },

    async stop() {
      await site.kill();
      if (!env.DATA_DIR) await rm(dataDir, { recursive: true, force: true, maxRetries: 20 });
    },
  };
  await site.start();
  return site;
}
