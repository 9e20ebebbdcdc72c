/** Trains the model in self-play. */
import { createSeededRandom } from '@evr/game';
import { createSimdKernel, type TrainingKernel } from '../network/kernel.ts';
import { Network } from '../network/network.ts';
import { CLASH_SHAPE } from '../network/clash-inputs.ts';
import { MATCH_SHAPE } from '../network/match-value.ts';
import { unpackModel, type Model, type PackedModel } from '../network/model.ts';
import { randomizeWeights } from './learner.ts';
import { Samples } from './samples.ts';
import { playTrainingMatch } from './self-play.ts';

export interface TrainingOptions {
  readonly seed: number;
  /** The initial weights. Without them, the weights are random. */
  readonly from?: PackedModel;
  /** The initial learning rate. It decays linearly to 2% of this. */
  readonly rate: number;
  /** The number of turns in the replay buffer. */
  readonly bufferSize: number;
  /** Returns the progress after `matches` matches, from 0 to 1. Training ends at 1. */
  progress(matches: number): number;
}

export interface Checkpoint {
  readonly model: Model;
  readonly matches: number;
  readonly turns: number;
  /** Root mean squared errors since the last checkpoint: in rounds won, and in matches won. */
  readonly clashError: number;
  readonly matchError: number;
}

const CHECKPOINTS = 20;

export function* trainModel({
  seed,
  from,
  rate,
  bufferSize,
  progress,
}: TrainingOptions): Generator<Checkpoint> {
  const random = createSeededRandom(seed);
  const model: Model<TrainingKernel> = from
    ? unpackModel(from, createSimdKernel)
    : {
        clash: new Network(CLASH_SHAPE, createSimdKernel),
        match: new Network(MATCH_SHAPE, createSimdKernel),
      };
  if (!from) for (const network of [model.clash, model.match]) randomizeWeights(network, random);
  const samples = new Samples(model, random, bufferSize);
  for (let matches = 1, reported = 0; reported < CHECKPOINTS; matches++) {
    playTrainingMatch(samples, random);
    const done = Math.min(1, progress(matches));
    // Batches from a nearly empty buffer would overfit its first samples.
    if (samples.clash.sampleCount > bufferSize / 10) samples.learn(rate, done);
    if (Math.floor(done * CHECKPOINTS) === reported) continue;
    reported = Math.floor(done * CHECKPOINTS);
    const [clashError, matchError] = [samples.clash.takeError(), samples.match.takeError()];
    yield { model, matches, turns: samples.clash.sampleCount, clashError, matchError };
  }
}
