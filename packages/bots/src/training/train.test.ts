import { createSeededRandom } from '@evr/game';
import { createSimdKernel } from '../network/kernel.ts';
import { Network } from '../network/network.ts';
import { packModel, unpackModel } from '../network/model.ts';
import { Learner, randomizeWeights } from './learner.ts';
import { trainModel } from './train.ts';

test('the learner fits a function that needs its hidden layers', () => {
  const random = createSeededRandom(1);
  const network = new Network([4, 32, 32, 32], createSimdKernel);
  randomizeWeights(network, random);
  const gradient = (outputs, labels, offset, delta) => (delta[0] = outputs[0] - labels[offset]) ** 2;
  const learner = new Learner(
    network,
    { capacity: 4, batchSize: 8, reuse: 1500, labels: 1, computeGradient: gradient },
    random,
  );
  const setInputs = (bits) => {
    network.clear();
    network.add(bits & 1, 1);
    network.add(2 + (bits >> 1), 1);
  };
  const exclusiveOr = [0, 1, 1, 0];
  exclusiveOr.forEach((label, bits) => {
    setInputs(bits);
    learner.record([label]);
  });
  learner.learningRate = 0.003;
  learner.learn();
  exclusiveOr.forEach((label, bits) => {
    setInputs(bits);
    expect(network.run()[0]).toBeCloseTo(label, 1);
  });
});

test('self-play trains a model that survives packing', () => {
  const checkpoints = [
    ...trainModel({ seed: 1, rate: 0.001, bufferSize: 1000, progress: (matches) => matches / 2 }),
  ];
  const { model, turns, clashError } = checkpoints.at(-1);
  expect(turns).toBeGreaterThan(20);
  expect(clashError).toBeLessThan(0.5);
  expect(packModel(unpackModel(packModel(model)))).toEqual(packModel(model));
});
