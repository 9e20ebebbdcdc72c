import built from '../../packages/bots/src/network/simd-kernel.json' with { type: 'json' };
import { compileKernel } from './kernel-source.ts';

test('the kernel that the bots load is the one that its source builds', async () => {
  expect(await compileKernel()).toBe(built.wasm);
});
