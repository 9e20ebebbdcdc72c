import { cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import manifest from '../package.json' with { type: 'json' };
import { buildIfStale, resolveFromRoot, ROOT } from './incremental.ts';

export const VITE_CONFIG = resolveFromRoot('packages/client/vite.config.ts');

const SHARED_INPUTS = ['package*.json', 'scripts/*', 'packages/{game,protocol,bots,i18n}/**/*.*'];

/**
 * The server finds its entry points and binary assets by subpath imports, such as `#bot-worker`. Its own
 * package.json maps them to sources, and the root's maps them to the files that are built here.
 */
async function buildServer(): Promise<void> {
  console.error('Building the server...');
  const { resolve } = createRequire(resolveFromRoot('packages/server/package.json'));
  const entryPoints = [];
  for (const [specifier, output] of Object.entries(manifest.imports)) {
    if (output.endsWith('.js'))
      entryPoints.push({ in: resolve(specifier), out: output.slice(0, -'.js'.length) });
    else cpSync(resolve(specifier), resolveFromRoot(output));
  }
  rmSync(resolveFromRoot('dist/locales'), { recursive: true, force: true });
  cpSync(resolveFromRoot('packages/i18n/locales'), resolveFromRoot('dist/locales'), { recursive: true });
  const { build } = await import('esbuild');
  await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir: '.',
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node26',
    mainFields: ['module', 'main'],
    // Outside production, boardgame.io checks that every state is serialisable.
    define: { 'process.env.NODE_ENV': '"production"', __dirname: 'import.meta.dirname' },
    external: ['pg-native', 'bufferutil', 'utf-8-validate'],
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
    logLevel: 'warning',
  });
}

async function buildClient(): Promise<void> {
  console.error('Building the client...');
  rmSync(resolveFromRoot('dist/client'), { recursive: true, force: true });
  // React selects its production build by NODE_ENV, regardless of Vite's mode.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  await build({
    configFile: VITE_CONFIG,
    logLevel: 'warn',
    // Every build is slow on a small server, and the timing report is of no use to a host.
    build: { rolldownOptions: { checks: { bundlerTimings: false } } },
  });
  if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  else process.env.NODE_ENV = NODE_ENV;
}

export async function ensureAppBuilt(): Promise<void> {
  const server = {
    stamp: 'dist/.server',
    inputs: [...SHARED_INPUTS, 'packages/server/**/*.*'],
    outputs: Object.values(manifest.imports),
  };
  const client = {
    stamp: 'dist/.client',
    inputs: [...SHARED_INPUTS, 'packages/client/**/*.*'],
    outputs: ['dist/client/index.html'],
  };
  await Promise.all([buildIfStale(server, buildServer), buildIfStale(client, buildClient)]);
}
