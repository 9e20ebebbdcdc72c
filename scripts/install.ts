import { spawnSync } from 'node:child_process';
import { buildIfStale, ROOT } from './incremental.ts';

const COMMAND = 'npm install --include=dev --ignore-scripts --no-save --no-audit --no-fund --prefer-offline';

/** Installs the locked dependencies, including the build tools, unless they are current. */
export function ensureInstalled(): Promise<void> {
  const target = {
    stamp: 'node_modules/.installed',
    inputs: ['package-lock.json'],
    outputs: ['node_modules/vite'],
  };
  return buildIfStale(target, () => {
    console.error('Installing dependencies...');
    // npm's stdout goes to stderr, because stdout belongs to the command that runs afterwards.
    const { status } = spawnSync(COMMAND, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
    if (status === 0) return;
    console.error(
      "The installation failed. Check this machine's connection to the npm registry, and try again.",
    );
    process.exit(status ?? 1);
  });
}
