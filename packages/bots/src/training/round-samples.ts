/**
 * Converts one round's searches to samples by tree backup: a turn's target is its search value plus a weighted part of
 * the next turn's TD error. Neither term contains the variance of the draws.
 */
import type { Seat } from '../engine/cards.ts';
import type { SearchNode } from '../search/tree.ts';
import { ROLE_COUNT } from '../engine/distributions.ts';
import type { Matrix, RoleEvaluator } from '../network/evaluator.ts';
import type { Samples } from './samples.ts';

/** The lambda of temporal-difference learning. */
const LAMBDA = 0.8;

interface Turn {
  readonly evaluator: RoleEvaluator;
  readonly root: SearchNode;
  /** For each pair of roles, the weight of the next turn's TD error. */
  trace: Matrix;
}

export class RoundSamples {
  private readonly samples: Samples;
  private turns: Turn[] = [];

  constructor(samples: Samples) {
    this.samples = samples;
  }

  addTurn(evaluator: RoleEvaluator, root: SearchNode): void {
    this.turns.push({ evaluator, root, trace: root.values.map(() => LAMBDA) });
  }

  /** Multiplies the last turn's trace by each role's probability of the action that was taken. */
  recordAction(mover: Seat, probabilities: readonly number[]): void {
    const turn = this.turns.at(-1);
    const getMoverRole = (pair: number): number =>
      mover === 0 ? Math.floor(pair / ROLE_COUNT) : pair % ROLE_COUNT;
    if (turn)
      turn.trace = turn.trace.map((weight, pair) => weight * (probabilities[getMoverRole(pair)] ?? 0));
  }

  finish(): void {
    let errors: Matrix = [];
    for (const { evaluator, root, trace } of this.turns.reverse()) {
      const targets = root.values.map((value, pair) => value + (trace[pair] ?? 0) * (errors[pair] ?? 0));
      const predictions = targets.slice();
      evaluator.evaluateTurn(root.position, root.beliefs, predictions);
      errors = targets.map((target, pair) => target - (predictions[pair] ?? 0));
      this.samples.addTurn(evaluator, root.position, root.beliefs, targets);
    }
    this.turns = [];
  }
}
