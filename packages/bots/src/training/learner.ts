/** Trains one network with AdamW, on batches sampled from a replay buffer. */
import { randomInt, randomFloat, type Random } from '@evr/game';
import type { TrainingKernel } from '../network/kernel.ts';
import type { Layer, Network } from '../network/network.ts';

export interface LearnerSettings {
  /** The size of the replay buffer. */
  readonly capacity: number;
  readonly batchSize: number;
  /** The mean number of gradient computations for each sample. */
  readonly reuse: number;
  /** The number of labels of a sample. */
  readonly labels: number;
  /** Writes the loss's gradient by the outputs into `delta`, and returns the squared error. */
  computeGradient(outputs: Float32Array, labels: Float32Array, offset: number, delta: Float32Array): number;
}

/** A sample's inputs take at most this many words. */
const SLOT_WORDS = 192;
const WEIGHT_DECAY = 0.01;
/** Adam's running means start at 0, so its first steps are scaled down. */
const WARM_UP_STEPS = 300;

export function randomizeWeights({ layers, floats }: Network, random: Random): void {
  layers.forEach(({ rows, bias, inputs }, index) => {
    const bound = index === 0 ? 0.1 : index === layers.length - 1 ? 0.05 : Math.sqrt(6 / inputs);
    for (let offset = rows >> 2; offset < bias >> 2; offset++)
      floats[offset] = (2 * randomFloat(random) - 1) * bound;
  });
}

export class Learner {
  private readonly network: Network<TrainingKernel>;
  private readonly settings: LearnerSettings;
  private readonly random: Random;
  learningRate = 0;
  sampleCount = 0;
  private readonly inputs: Int32Array;
  private readonly lengths: Uint8Array;
  private readonly labels: Float32Array;
  private readonly delta: Float32Array;
  private pendingDraws = 0;
  private steps = 0;
  private squaredError = 0;
  private errorCount = 0;

  constructor(network: Network<TrainingKernel>, settings: LearnerSettings, random: Random) {
    this.network = network;
    this.settings = settings;
    this.random = random;
    this.inputs = new Int32Array(settings.capacity * SLOT_WORDS);
    this.lengths = new Uint8Array(settings.capacity);
    this.labels = new Float32Array(settings.capacity * settings.labels);
    this.delta = new Float32Array(
      network.kernel.buffer,
      network.layers.at(-1)?.delta,
      network.outputs.length,
    );
  }

  /** Stores the network's current inputs as a sample. */
  record(labels: readonly number[]): void {
    const inputs = this.network.inputWords;
    if (inputs.length > SLOT_WORDS) return;
    const slot = this.sampleCount++ % this.settings.capacity;
    this.inputs.set(inputs, slot * SLOT_WORDS);
    this.lengths[slot] = inputs.length;
    this.labels.set(labels, slot * this.settings.labels);
    this.pendingDraws += this.settings.reuse;
  }

  /** Runs `reuse` gradient computations for each sample recorded since the last call, in whole batches. */
  learn(): void {
    const { batchSize, capacity } = this.settings;
    for (; this.pendingDraws >= batchSize; this.pendingDraws -= batchSize) {
      for (let drawn = 0; drawn < batchSize; drawn++)
        this.addGradient(randomInt(this.random, Math.min(this.sampleCount, capacity)));
      const rate = this.learningRate * Math.min(1, ++this.steps / WARM_UP_STEPS);
      this.network.kernel.adam(this.network.weights.byteLength, rate, 1 - rate * WEIGHT_DECAY);
    }
  }

  /** The root of the mean squared error since the last call. */
  takeError(): number {
    const error = Math.sqrt(this.squaredError / Math.max(1, this.errorCount));
    this.squaredError = this.errorCount = 0;
    return error;
  }

  private addGradient(slot: number): void {
    const { network, settings } = this;
    const { kernel, layers, floats, words, weights } = network;
    network.clear();
    for (let from = slot * SLOT_WORDS, end = from + (this.lengths[slot] ?? 0); from < end; from++) {
      words[network.cursor++] = this.inputs[from] ?? 0;
    }
    this.squaredError += settings.computeGradient(
      network.run(),
      this.labels,
      slot * settings.labels,
      this.delta,
    );
    this.errorCount++;
    for (let index = layers.length - 1; index >= 0; index--) {
      const { delta, list, end, bytes, rows, bias } = layers[index] as Layer;
      // The biases learn as one more input, whose value is 1.
      words[end >> 2] = bias;
      floats[(end >> 2) + 1] = 1;
      kernel.addGradients(delta, list, end + 8, bytes, weights.byteLength);
      if (index === 0) break;
      const lower = layers[index - 1] as Layer;
      floats.fill(0, lower.delta >> 2, (lower.delta + lower.bytes) >> 2);
      kernel.backPropagate(lower.delta, delta, list, end, bytes, rows);
    }
  }
}
