/** The two value networks, and their serialization as JSON. */
import { decodeWeights, encodeWeights } from './weight-encoding.ts';
import { createFastestKernel, type Kernel } from './kernel.ts';
import { Network, type Shape } from './network.ts';
import { CLASH_SHAPE } from './clash-inputs.ts';
import { MATCH_SHAPE } from './match-value.ts';

export interface Model<K extends Kernel = Kernel> {
  /** Evaluates the start of a turn, given both sides' beliefs. */
  readonly clash: Network<K>;
  /** Evaluates the match between two rounds. */
  readonly match: Network<K>;
}

export interface PackedModel {
  readonly clash: string;
  readonly match: string;
}

export const packModel = ({ clash, match }: Model): PackedModel => ({
  clash: encodeWeights(clash.weights),
  match: encodeWeights(match.weights),
});

function unpackNetwork<K extends Kernel>(
  text: string,
  shape: Shape,
  createKernel: (bytes: number) => K,
): Network<K> {
  const network = new Network(shape, createKernel);
  const weights = decodeWeights(text);
  if (weights.length !== network.weights.length) {
    throw new Error('These weights were trained for a network of another shape.');
  }
  network.weights.set(weights);
  return network;
}

export function unpackModel<K extends Kernel = Kernel>(
  packed: PackedModel,
  createKernel = createFastestKernel as (bytes: number) => K,
): Model<K> {
  return {
    clash: unpackNetwork(packed.clash, CLASH_SHAPE, createKernel),
    match: unpackNetwork(packed.match, MATCH_SHAPE, createKernel),
  };
}
