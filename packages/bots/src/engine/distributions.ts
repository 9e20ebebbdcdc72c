/**
 * Probability distributions over each side's strategy, from its opponent's perspective. The three strategies that act
 * after a Clash are equivalent within it, so the search distinguishes three roles: plain, Direct Assault and
 * Deception.
 */
import { ASSAULT, BUREAUCRACY, DECEPTION, STRATEGY_COUNT, type Mask, type Pair } from './cards.ts';

/** A probability for each of the five strategies. */
export type Distribution = readonly number[];
export type Beliefs = Pair<Distribution>;

export const ROLE_COUNT = 3;
/** A representative strategy for each role. */
export const ROLE_STRATEGIES = [BUREAUCRACY, ASSAULT, DECEPTION] as const;

export const getRole = (strategy: number): number =>
  strategy === ASSAULT ? 1 : strategy === DECEPTION ? 2 : 0;

/** The probabilities of the Empire's three roles, followed by the Rebels'. */
export type RoleBeliefs = number[];

export function toRoleBeliefs(beliefs: Beliefs): RoleBeliefs {
  const roles = [0, 0, 0, 0, 0, 0];
  beliefs.forEach((distribution, seat) => {
    for (let strategy = 0; strategy < STRATEGY_COUNT; strategy++) {
      const index = seat * ROLE_COUNT + getRole(strategy);
      roles[index] = (roles[index] ?? 0) + (distribution[strategy] ?? 0);
    }
  });
  return roles;
}

export function normalize(weights: readonly number[]): number[] {
  let total = 0;
  for (const weight of weights) total += weight;
  return weights.map((weight) => weight / total);
}

const STRATEGY_INDICES = Array.from({ length: STRATEGY_COUNT }, (_, strategy) => strategy);

export const createUniform = (hand: Mask): number[] =>
  normalize(STRATEGY_INDICES.map((strategy) => (hand >> strategy) & 1));

export const createPointMass = (strategy: number): number[] => createUniform(1 << strategy);

/** Linear interpolation: `weight` 0 gives `from`, and 1 gives `to`. */
export const interpolate = (from: Distribution, to: Distribution, weight: number): number[] =>
  from.map((probability, index) => probability + weight * ((to[index] ?? 0) - probability));

/** Bayes' rule. `likelihood` returns the probability of the observed move for a role. */
export const computePosterior = (
  distribution: Distribution,
  likelihood: (role: number) => number,
): number[] =>
  normalize(distribution.map((probability, strategy) => probability * likelihood(getRole(strategy))));
