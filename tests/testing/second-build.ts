import { execFile } from 'node:child_process';
import { cpSync, globSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';

const ROOT = path.resolve(__dirname, '../..');

/**
 * Builds this checkout's client again into `directory`, beside a copy of the server, and returns that server's CLI.
 * Another hash alphabet renames every asset, as a release that changes every file would.
 */
export async function createSecondBuild(directory: string) {
  for (const file of [
    'package.json',
    ...globSync('dist/*', { cwd: ROOT, exclude: ['dist/{client,release-*}'] }),
  ])
    cpSync(path.join(ROOT, file), path.join(directory, file), { recursive: true });
  const rolldownOptions = { output: { hashCharacters: 'hex' } };
  const config = {
    configFile: 'packages/client/vite.config.ts',
    logLevel: 'error',
    build: { outDir: path.join(directory, 'dist/client'), rolldownOptions },
    worker: { rolldownOptions },
  };
  const script = `await (await import('vite')).build(${JSON.stringify(config)})`;
  await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  return path.join(directory, 'dist/cli.js');
}
