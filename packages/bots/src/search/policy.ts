import type { Action } from '../engine/position.ts';
import { isSameAction } from '../engine/position.ts';
import type { SearchNode } from './tree.ts';
import { normalize, ROLE_COUNT } from '../engine/distributions.ts';

/** The probability of each action for each role, at `action * ROLE_COUNT + role`. */
export interface Policy {
  readonly actions: readonly Action[];
  readonly policy: readonly number[];
  /** The decisions that follow within the turn, if they were solved with it. */
  readonly children?: readonly SearchNode[];
}

export const findActionIndex = ({ actions }: Policy, action: Action): number =>
  actions.findIndex((item) => isSameAction(item, action));

/** Returns each role's probability of the action at `index`. */
export const getRoleProbabilities = ({ policy }: Policy, index: number): number[] =>
  policy.slice(index * ROLE_COUNT, (index + 1) * ROLE_COUNT);

/** A smaller probability, relative to the maximum, is treated as solver noise. */
const MIN_RELATIVE_PROBABILITY = 0.04;

export function prunePolicy(probabilities: readonly number[]): number[] {
  const min = MIN_RELATIVE_PROBABILITY * Math.max(...probabilities);
  return normalize(probabilities.map((probability) => (probability < min ? 0 : probability)));
}

/** Returns the pruned policy, without a reference to the tree. */
export function toPlayedPolicy({ actions, policy }: Policy): Policy {
  const byRole = [0, 1, 2].map((role) =>
    prunePolicy(actions.map((_, index) => policy[index * ROLE_COUNT + role] ?? 0)),
  );
  return {
    actions,
    policy: actions.flatMap((_, index) => byRole.map((probabilities) => probabilities[index] ?? 0)),
  };
}
