/** The training samples and loss functions of the two networks. */
import type { Random } from '@evr/game';
import type { Position } from '../engine/position.ts';
import { addBeliefInputs, setPositionInputs } from '../network/clash-inputs.ts';
import type { TrainingKernel } from '../network/kernel.ts';
import { ROLE_COUNT, type RoleBeliefs } from '../engine/distributions.ts';
import { getOutputIndex, ROLE_PAIRS, type Matrix, type RoleEvaluator } from '../network/evaluator.ts';
import { toSeatValue, logistic, computeBaselineLogOdds, setMatchInputs } from '../network/match-value.ts';
import type { Model } from '../network/model.ts';
import { Learner, type LearnerSettings } from './learner.ts';

/** The loss weights of a role with probability near 0, and of a single pair's error. */
const [UNLIKELY_ROLE, SINGLE_PAIR] = [0.2, 0.1];

const errors = new Float64Array(ROLE_PAIRS);
const roleErrors = new Float64Array(2 * ROLE_COUNT);

/**
 * Its labels are nine leads, and then the beliefs about the mover and the other side. A search uses only each
 * role's mean over the opponent's roles, and single pairs are much noisier, so the loss is mostly on those means.
 */
const CLASH: Omit<LearnerSettings, 'capacity'> = {
  batchSize: 512,
  reuse: 5,
  labels: ROLE_PAIRS + 2 * ROLE_COUNT,
  computeGradient(outputs, labels, offset, delta) {
    const beliefs = offset + ROLE_PAIRS;
    roleErrors.fill(0);
    for (let pair = 0; pair < ROLE_PAIRS; pair++) {
      const [own, theirs] = [Math.floor(pair / ROLE_COUNT), ROLE_COUNT + (pair % ROLE_COUNT)];
      const [output, target] = [outputs[pair] ?? 0, labels[offset + pair] ?? 0];
      // Outputs are clamped when they are used, so going past a certain result is no error.
      const error = (errors[pair] = Math.abs(target) > 0.495 && output / target > 1 ? 0 : output - target);
      roleErrors[own] = (roleErrors[own] ?? 0) + (labels[beliefs + theirs] ?? 0) * error;
      roleErrors[theirs] = (roleErrors[theirs] ?? 0) + (labels[beliefs + own] ?? 0) * error;
    }
    let squares = 0;
    for (let pair = 0; pair < ROLE_PAIRS; pair++) {
      const [own, theirs] = [Math.floor(pair / ROLE_COUNT), ROLE_COUNT + (pair % ROLE_COUNT)];
      const [ownBelief, theirBelief] = [labels[beliefs + own] ?? 0, labels[beliefs + theirs] ?? 0];
      const gradient =
        (UNLIKELY_ROLE + ownBelief / 2) * theirBelief * (roleErrors[own] ?? 0) +
        (UNLIKELY_ROLE + theirBelief / 2) * ownBelief * (roleErrors[theirs] ?? 0) +
        SINGLE_PAIR * (0.2 + ownBelief + theirBelief) * (errors[pair] ?? 0);
      delta[pair] = ownBelief > 0 && theirBelief > 0 ? gradient : 0;
      squares += ownBelief * theirBelief * (roleErrors[own] ?? 0) ** 2;
    }
    return squares;
  },
};

/** The labels are the token holder's win probability and the baseline log-odds. */
const MATCH: Omit<LearnerSettings, 'capacity'> = {
  batchSize: 128,
  reuse: 5,
  labels: 2,
  computeGradient(outputs, labels, offset, delta) {
    const error = logistic((outputs[0] ?? 0) + (labels[offset + 1] ?? 0)) - (labels[offset] ?? 0);
    delta[0] = 4 * error;
    return error * error;
  },
};

export class Samples {
  readonly model: Model<TrainingKernel>;
  readonly clash: Learner;
  readonly match: Learner;

  constructor(model: Model<TrainingKernel>, random: Random, capacity: number) {
    this.model = model;
    this.clash = new Learner(model.clash, { ...CLASH, capacity }, random);
    this.match = new Learner(model.match, { ...MATCH, capacity: Math.ceil(capacity / 12) }, random);
  }

  /** Records the start of a turn with its search values. */
  addTurn(evaluator: RoleEvaluator, position: Position, beliefs: RoleBeliefs, values: Matrix): void {
    const leads = new Array<number>(ROLE_PAIRS).fill(0);
    for (let pair = 0; pair < ROLE_PAIRS; pair++) {
      const lead = Math.max(-0.5, Math.min(0.5, evaluator.valueToLead(position, pair, values[pair] ?? 0)));
      leads[getOutputIndex(position.mover, Math.floor(pair / ROLE_COUNT), pair % ROLE_COUNT)] =
        position.mover === 0 ? lead : -lead;
    }
    const [empire, rebels] = [beliefs.slice(0, ROLE_COUNT), beliefs.slice(ROLE_COUNT)];
    const labels = position.mover === 0 ? leads.concat(empire, rebels) : leads.concat(rebels, empire);
    setPositionInputs(this.model.clash, position);
    addBeliefInputs(this.model.clash, position.mover, beliefs);
    this.clash.record(labels);
  }

  /** Records a position between two rounds with the Empire's win probability. */
  addMatch(position: Position, value: number): void {
    setMatchInputs(this.model.match, position);
    this.match.record([toSeatValue(position.token, value), computeBaselineLogOdds(position)]);
  }

  /** The learning rate decays linearly as `progress` goes from 0 to 1. */
  learn(initialRate: number, progress: number): void {
    this.clash.learningRate = initialRate * (0.02 + 0.98 * (1 - progress));
    this.match.learningRate = this.clash.learningRate / 2;
    this.clash.learn();
    this.match.learn();
  }
}
