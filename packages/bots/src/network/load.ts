import type { Kernel } from './kernel.ts';
import { unpackModel, type Model } from './model.ts';

let unpacked: Model | undefined;

/** The served model. Its weights are a file that imports nothing, so all of a page's workers share one copy. */
export async function loadModel(createKernel?: (bytes: number) => Kernel): Promise<Model> {
  const { default: weights } = await import('./weights.ts');
  return (unpacked ??= unpackModel(weights, createKernel));
}
