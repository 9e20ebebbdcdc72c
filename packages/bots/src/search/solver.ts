/**
 * Solves a public tree by damped soft best responses. Each pass propagates the beliefs down by Bayes' rule, evaluates
 * the leaves under the beliefs that reach them, and moves each role's policy towards its soft best response. The value
 * of an action therefore includes the information that it reveals.
 */
import { toMask, getOtherSeat, STRATEGY_COUNT, type Seat } from '../engine/cards.ts';
import { applyRepick, TURN } from '../engine/clash.ts';
import type { Action, Position } from '../engine/position.ts';
import { getRole, ROLE_COUNT, type RoleBeliefs } from '../engine/distributions.ts';
import { ROLE_PAIRS, type Matrix, type RoleEvaluator } from '../network/evaluator.ts';
import { solveRepick } from './strategy-picks.ts';
import type { SearchNode } from './tree.ts';

/** Added to each likelihood, so that an action that no role takes leaves the beliefs unchanged. */
export const TREMBLE = 0.01;

/** In swings. A small cost for each action but a pass ends decided rounds promptly. */
const COST_OF_ACTING = 0.004;
/** In swings: the regret scale at which an action's expansion priority decays. */
const PRIORITY_SCALE = 0.05;
const MIN_PRIORITY = 0.01;

/** The belief change at which a node with reach 1 is evaluated again. */
const TOLERANCE = 0.03;
const REPICK_SETTINGS = { iterations: 3, temperature: 0.03 };
const COST_OF_VISIT = 0.1;

const YODA = toMask(1, ['yoda']);
const COST_OF_READYING_YODA = 0.012;

/** Yoda refunds the influence that readies him, which could prolong a lost round. The cost grows with each turn. */
function getActionCost({ mover, players }: Position, { verb, own }: Action): number {
  if (verb === 'ready' && mover === 1 && own === YODA) return COST_OF_READYING_YODA * players[mover].turns;
  return verb === 'pass' ? 0 : COST_OF_ACTING;
}

/** Returns the mover's win probability with `role`, minus a constant. */
export function computeRoleValue(values: Matrix, beliefs: RoleBeliefs, mover: Seat, role: number): number {
  let value = 0;
  for (let theirs = 0; theirs < ROLE_COUNT; theirs++) {
    if (mover === 0) value += (beliefs[ROLE_COUNT + theirs] ?? 0) * (values[role * ROLE_COUNT + theirs] ?? 0);
    else value -= (beliefs[theirs] ?? 0) * (values[theirs * ROLE_COUNT + role] ?? 0);
  }
  return value;
}

export class Solver {
  private readonly values: RoleEvaluator;
  private readonly temperature: number;
  /** Scratch buffers, so that a pass does not allocate. */
  private readonly actionValues = new Float64Array(256);
  private readonly childBeliefs: RoleBeliefs = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5];

  /** `temperature` is the softmax temperature, in swings. */
  constructor(values: RoleEvaluator, temperature: number) {
    this.values = values;
    this.temperature = temperature;
  }

  /** Runs one pass below `node`, skipping converged subtrees. A smaller `reach` allows a larger tolerance. */
  update(node: SearchNode, beliefs: RoleBeliefs, reach: number): void {
    const tolerance = TOLERANCE / Math.sqrt(reach);
    let drift = 0;
    for (let index = 0; index < 2 * ROLE_COUNT; index++) {
      drift = Math.max(drift, Math.abs((beliefs[index] ?? 0) - (node.beliefs[index] ?? 0)));
    }
    if (node.converged && (drift < tolerance || node.kind === 'showdown')) return;
    for (let index = 0; index < 2 * ROLE_COUNT; index++) node.beliefs[index] = beliefs[index] ?? 0;
    node.converged = true;
    this.values.evaluator.work += COST_OF_VISIT;

    if (node.kind === 'turn') this.values.evaluateTurn(node.position, node.beliefs, node.values);
    else if (node.kind === 'showdown') this.values.evaluateShowdown(node.position, node.values);
    else if (node.kind === 'repick') this.evaluateRepick(node);
    else if (node.kind === 'decision') this.updateDecision(node, reach, tolerance);
    else this.updateChance(node, reach);
  }

  private updateDecision(node: SearchNode, reach: number, tolerance: number): void {
    const { children, beliefs } = node;
    const policy = node.assumedPolicy ?? node.policy;
    const offset = node.position.mover * ROLE_COUNT;
    const { childBeliefs } = this;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] as SearchNode;
      let total = 0;
      for (let item = 0; item < 2 * ROLE_COUNT; item++) childBeliefs[item] = beliefs[item] ?? 0;
      for (let role = 0; role < ROLE_COUNT; role++) {
        total += childBeliefs[offset + role] =
          (beliefs[offset + role] ?? 0) * ((policy[index * ROLE_COUNT + role] ?? 0) + TREMBLE);
      }
      for (let role = 0; role < ROLE_COUNT; role++)
        childBeliefs[offset + role] = (childBeliefs[offset + role] ?? 0) / total;
      this.update(child, childBeliefs, reach * child.priority);
      node.converged &&= child.converged;
      child.priority = MIN_PRIORITY;
    }
    for (let role = 0; role < ROLE_COUNT; role++) {
      if (beliefs[offset + role] && this.improvePolicy(node, role) > tolerance / 2) node.converged = false;
    }
    backUp(node);
  }

  /** Updates a role's policy, and returns the size of the change. The step shrinks on overshoot, as in Rprop. */
  private improvePolicy(node: SearchNode, role: number): number {
    const { children, actions, policy, lastChange, steps, beliefs, position } = node;
    const { actionValues } = this;
    const { swing } = this.values.evaluator;
    const importance = Math.min(1, 0.2 + 3 * (beliefs[position.mover * ROLE_COUNT + role] ?? 0));
    let best = -Infinity;
    for (let index = 0; index < children.length; index++) {
      const cost = position.step === TURN ? getActionCost(position, actions[index] as Action) : 0;
      const value =
        computeRoleValue((children[index] as SearchNode).values, beliefs, position.mover, role) / swing -
        cost;
      actionValues[index] = value;
      best = Math.max(best, value);
    }
    let total = 0;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] as SearchNode;
      const regret = best - (actionValues[index] ?? 0);
      const nearness = 1 / (1 + regret / (2 * PRIORITY_SCALE)) ** 4;
      child.priority = Math.max(
        child.priority,
        importance * Math.max(nearness, policy[index * ROLE_COUNT + role] ?? 0),
      );
      total += actionValues[index] = regret > 8 * this.temperature ? 0 : Math.exp(-regret / this.temperature);
    }
    let agreement = 0;
    for (let index = 0, offset = role; index < children.length; index++, offset += ROLE_COUNT) {
      const change = (actionValues[index] ?? 0) / total - (policy[offset] ?? 0);
      agreement += change * (lastChange[offset] ?? 0);
      lastChange[offset] = change;
    }
    const step = Math.max(0.02, Math.min(1, (steps[role] ?? 1) * (agreement < -1e-3 ? 0.5 : 1.05)));
    steps[role] = step;
    let maxChange = 0;
    for (let offset = role; offset < policy.length; offset += ROLE_COUNT) {
      policy[offset] = (policy[offset] ?? 0) + step * (lastChange[offset] ?? 0);
      maxChange = Math.max(maxChange, Math.abs(lastChange[offset] ?? 0));
    }
    return step * maxChange * importance;
  }

  private updateChance(node: SearchNode, reach: number): void {
    const { children, probabilities, values } = node;
    // Beliefs shift alike for all cards, so an error in them does not average out, and the reach is not divided.
    for (const child of children) {
      this.update(child, node.beliefs, child.kind === 'turn' ? reach : reach / 2);
      node.converged &&= child.converged;
    }
    if (node.kind === 'recon') return this.updateRecon(node);
    for (let pair = 0; pair < ROLE_PAIRS; pair++) {
      let value = 0;
      for (let index = 0; index < children.length; index++) {
        value += (probabilities[index] ?? 0) * ((children[index] as SearchNode).values[pair] ?? 0);
      }
      values[pair] = value;
    }
  }

  /** Each role keeps the better of two cards. The choice is hidden, so the beliefs do not change. */
  private updateRecon(node: SearchNode): void {
    const { children, probabilities, policy, beliefs, position } = node;
    const { actionValues } = this;
    const knownIndex = children.length > probabilities.length ? probabilities.length : -1;
    for (let role = 0; role < ROLE_COUNT; role++) {
      children.forEach(({ values }, index) => {
        actionValues[index] = computeRoleValue(values, beliefs, position.mover, role) + index * 1e-9;
      });
      for (let index = 0; index < children.length; index++) {
        const [value, probability] = [actionValues[index] ?? 0, probabilities[index] ?? 0];
        let worse = 0;
        for (let item = 0; item < probabilities.length; item++)
          if ((actionValues[item] ?? 0) < value) worse += probabilities[item] ?? 0;
        if (knownIndex < 0) policy[index * ROLE_COUNT + role] = probability * (probability + 2 * worse);
        else
          policy[index * ROLE_COUNT + role] =
            index === knownIndex ? worse : value > (actionValues[knownIndex] ?? 0) ? probability : 0;
      }
    }
    backUp(node);
  }

  /** Reveals the old strategy, and solves the new pick as a matrix game. This node is never expanded. */
  private evaluateRepick({ position, beliefs, values }: SearchNode): void {
    const { shares: probabilities, evaluator } = this.values;
    const [seat, opponent] = [position.target, getOtherSeat(position.target)];
    const theirs = probabilities[opponent].map(
      (weight, item) => weight * (beliefs[opponent * ROLE_COUNT + getRole(item)] ?? 0),
    );
    values.fill(0);
    probabilities[seat].forEach((oldShare, old) => {
      if (oldShare === 0) return;
      const { distributions, matrix } = solveRepick(
        evaluator,
        applyRepick(position, old),
        seat,
        theirs,
        REPICK_SETTINGS,
      );
      matrix.forEach((value, pair) => {
        const strategies = [Math.floor(pair / STRATEGY_COUNT), pair % STRATEGY_COUNT] as const;
        const weight =
          oldShare *
          (distributions[seat][strategies[seat]] ?? 0) *
          (probabilities[opponent][strategies[opponent]] ?? 0);
        const theirRole = getRole(strategies[opponent]);
        const index =
          seat === 0 ? getRole(old) * ROLE_COUNT + theirRole : theirRole * ROLE_COUNT + getRole(old);
        values[index] = (values[index] ?? 0) + weight * value;
      });
    });
  }
}

/** A node's values from its children's, under the mover's policy. */
export function backUp({ children, policy, values, position }: SearchNode): void {
  for (let empire = 0, pair = 0; empire < ROLE_COUNT; empire++) {
    for (let rebels = 0; rebels < ROLE_COUNT; rebels++, pair++) {
      const role = position.mover === 0 ? empire : rebels;
      let value = 0;
      for (let index = 0; index < children.length; index++) {
        value +=
          (policy[index * ROLE_COUNT + role] ?? 0) * ((children[index] as SearchNode).values[pair] ?? 0);
      }
      values[pair] = value;
    }
  }
}
