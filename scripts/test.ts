import { spawnSync } from 'node:child_process';
import { resolveFromRoot, ROOT } from './incremental.ts';

await import('./build.ts');
// Jest needs the flag to load dependencies that ship only as ES modules.
const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
const jest = [...flags, resolveFromRoot('node_modules/jest/bin/jest.js'), ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, jest, { cwd: ROOT, stdio: 'inherit' }).status ?? 1);
