/** A statically imported model, for tools and tests. The product uses `loadModel`, which loads it on demand. */
import { unpackModel, type Model } from './model.ts';
import weights from './weights.json' with { type: 'json' };

let unpacked: Model | undefined;

export const getBundledModel = (): Model => (unpacked ??= unpackModel(weights));
