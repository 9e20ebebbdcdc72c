import { ensureAppBuilt } from './bundles.ts';
import { ensureInstalled } from './install.ts';

await ensureInstalled();
await ensureAppBuilt();
