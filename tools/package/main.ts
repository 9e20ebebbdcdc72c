/** Installs the package outside the checkout, from its tarball and from git HEAD, and runs each installation. */
import { equal } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { startGameNode } from '../services/node.ts';
import { CONSUMER } from './consumer.ts';
import { visitAndPlay } from './play.ts';

const { name, version } = manifest;
const root = path.resolve(import.meta.dirname, '../..');
const tempDirectory = mkdtempSync(path.join(tmpdir(), 'evr-install-'));
// Removes the variables that `npm run` sets for this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([key]) => !/^npm_(package_|lifecycle_|config_(local_prefix|allow_scripts))/.test(key),
  ),
);

const runCommand = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

async function verifyInstall(method: string, source: string): Promise<void> {
  console.log(`Installing from ${source}...`);
  const home = path.join(tempDirectory, method);
  mkdirSync(home);
  writeFileSync(path.join(home, 'package.json'), '{ "private": true, "type": "module" }');
  const installPackage = (specifier: string): string =>
    runCommand(home, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', specifier);
  installPackage(source);
  const command = path.join(home, 'node_modules/.bin', name);
  equal(runCommand(home, command, '--version'), version);

  const { url, daemon } = await startGameNode(command, { DATA_DIR: path.join(home, 'data') });
  const match = await visitAndPlay(url);
  equal(await daemon.stop('SIGTERM'), 0);
  // If the bot worker is missing, the bot still moves but an error is logged.
  equal(/"level":[56]0.*/.exec(daemon.output)?.[0], undefined);

  installPackage('boardgame.io@0.50');
  writeFileSync(path.join(home, 'consumer.ts'), CONSUMER);
  const tsc = path.join(root, 'node_modules/.bin/tsc');
  runCommand(
    home,
    process.execPath,
    tsc,
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'consumer.ts',
  );
  runCommand(home, process.execPath, 'consumer.js');
  console.log(
    `The ${method} install played a match of ${match.version} moves, and gives the game with its types.`,
  );
}

try {
  runCommand(root, 'npm', 'pack', '--loglevel=warn', '--pack-destination', tempDirectory);
  await verifyInstall('tarball', path.join(tempDirectory, `${name}-${version}.tgz`));
  await verifyInstall('git', `git+${pathToFileURL(root).href}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error, (error as { stdout?: string }).stdout ?? '');
  process.exitCode = 1;
}
rmSync(tempDirectory, { recursive: true, force: true });
process.exit();
