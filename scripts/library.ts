import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { buildIfStale, resolveFromRoot, ROOT } from './incremental.ts';

const ENTRY = 'packages/game/src/public-api.ts';
const OUTPUT_DIRECTORY = 'dist/game';

async function buildLibrary(): Promise<void> {
  console.error('Building the game library...');
  rmSync(resolveFromRoot(OUTPUT_DIRECTORY), { recursive: true, force: true });
  const { build } = await import('esbuild');
  await build({
    absWorkingDir: ROOT,
    entryPoints: [ENTRY],
    outdir: OUTPUT_DIRECTORY,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    define: { 'process.env.NODE_ENV': '"production"' },
    logLevel: 'warning',
  });
  const tsc = resolveFromRoot('node_modules/@typescript/native/bin/tsc');
  const flags = ['--ignoreConfig', '--noCheck', '--declaration', '--emitDeclarationOnly'];
  execFileSync(process.execPath, [tsc, ENTRY, ...flags, '--outDir', OUTPUT_DIRECTORY], {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
  });
}

/** Builds the package's export: the game as one module for Node.js and browsers, with its declarations. */
export function ensureLibraryBuilt(): Promise<void> {
  const target = {
    stamp: 'dist/.game',
    inputs: ['package-lock.json', 'scripts/library.ts', 'packages/game/**/*.*'],
    outputs: [`${OUTPUT_DIRECTORY}/public-api.js`, `${OUTPUT_DIRECTORY}/public-api.d.ts`],
  };
  return buildIfStale(target, buildLibrary);
}
