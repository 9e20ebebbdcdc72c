/** Compiles kernel-source.ts into the file that the bots load. */
import { writeFileSync } from 'node:fs';
import { compileKernel } from './kernel-source.ts';

const json = JSON.stringify({ wasm: await compileKernel() }, null, 2);
writeFileSync('packages/bots/src/network/simd-kernel.json', `${json}\n`);
