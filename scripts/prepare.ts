// npm runs this after an install, before packing, and for an install from a git URL. It must never install.
import { existsSync } from 'node:fs';
import { ensureAppBuilt } from './bundles.ts';
import { resolveFromRoot } from './incremental.ts';
import { ensureLibraryBuilt } from './library.ts';

if (existsSync(resolveFromRoot('node_modules/typescript'))) {
  await ensureAppBuilt();
  await ensureLibraryBuilt();
} else {
  console.error('The build tools are not installed, so nothing was built. `npm run build` installs them.');
  if (['pack', 'publish'].includes(process.env.npm_command ?? '')) process.exit(1);
}
