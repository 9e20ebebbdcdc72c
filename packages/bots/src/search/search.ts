/** Depth-limited solving of a Clash decision: the current turn first, then best-first expansion within the budget. */
import { TURN } from '../engine/clash.ts';
import type { Position, Prompt } from '../engine/position.ts';
import { toRoleBeliefs, ROLE_COUNT, type Beliefs } from '../engine/distributions.ts';
import { RoleEvaluator, type Evaluator } from '../network/evaluator.ts';
import { computeRoleValue, Solver } from './solver.ts';
import { SearchNode, TreeBuilder } from './tree.ts';

export interface SearchSettings {
  /** The approximate maximum of network evaluations. With 0, only the current turn is solved. */
  readonly work: number;
  /** A time limit, after which the current result is returned. */
  readonly ms?: number;
  /** The softmax temperature, in swings. */
  readonly temperature: number;
  /** The minimum expansion priority of each root action, from 0 to 1. */
  readonly breadth?: number;
  /** Samples one card of each value for the first draw too. It takes about two thirds of the time. */
  readonly coarse?: boolean;
  /** Uses only a fraction of `work` where the best action is clear. */
  readonly isAdaptive?: boolean;
  /** Limits the solver's passes. After one, each role plays its best response as if its moves revealed nothing. */
  readonly passes?: number;
  /** Called with the tree of the first turn, before it is solved. */
  readonly prepare?: (root: SearchNode) => void;
}

export interface SearchResult {
  readonly root: SearchNode;
  readonly values: RoleEvaluator;
}

const MAX_PASSES = 20;
const GROWTH = 1.8;
/** The approximate cost of an expansion and its passes, relative to all previous work. */
const COST_OF_GROWTH = 1.2;
/** Leaves with a lower reach probability are not expanded, so the search may end early. */
const MIN_REACH = 2e-5;
const FINE_REACH = 0.1;
/** In swings: a margin of this size divides an adaptive budget by e. */
const MARGIN_SCALE = 0.04;
const MIN_ROLE_WEIGHT = 0.1;

interface Leaf {
  readonly node: SearchNode;
  readonly reach: number;
}

/** Appends the leaves to `leaves`, and marks their ancestors as not converged. */
function collectLeaves(node: SearchNode, reach: number, leaves: Leaf[]): void {
  if (reach < MIN_REACH) return;
  if (node.kind === 'turn') leaves.push({ node, reach });
  if (node.children.length === 0) return;
  node.converged = false;
  node.steps = node.steps.map((step) => Math.max(step, 0.3));
  node.children.forEach((child, index) => {
    let weight = node.kind === 'chance' ? (node.probabilities[index] ?? 0) : child.priority;
    if (node.kind === 'recon')
      weight = Math.max(...node.policy.slice(index * ROLE_COUNT, (index + 1) * ROLE_COUNT));
    collectLeaves(child, reach * weight, leaves);
  });
}

/** Expands the leaves with the highest reach by one turn, up to `size` nodes. Returns whether there were any. */
function expandLeaves(root: SearchNode, builder: TreeBuilder, size: number, breadth: number): boolean {
  const leaves: Leaf[] = [];
  for (const child of root.children) child.priority = Math.max(child.priority, breadth);
  collectLeaves(root, 1, leaves);
  for (const { node, reach } of leaves.sort((a, b) => b.reach - a.reach)) {
    if (builder.size >= size) break;
    builder.expandDecision(node, TURN, TURN.listActions(node.position), reach > FINE_REACH);
  }
  return leaves.length > 0;
}

/**
 * Returns the fraction of the budget that the decision at `root` justifies, from the margin between its two best
 * actions. It averages over the mover's roles, so the search time does not depend on the mover's secret strategy.
 */
function computeDifficulty({ children, beliefs, position: { mover } }: SearchNode, swing: number): number {
  let [difficulty, totalWeight] = [0, 0];
  for (let role = 0; role < ROLE_COUNT; role++) {
    const belief = beliefs[mover * ROLE_COUNT + role] ?? 0;
    const values = children.map((child) => computeRoleValue(child.values, beliefs, mover, role));
    const [best = 0, second = -Infinity] = values.sort((a, b) => b - a);
    const weight = belief > 0 ? Math.max(belief, MIN_ROLE_WEIGHT) : 0;
    difficulty += weight * Math.exp((second - best) / (MARGIN_SCALE * swing));
    totalWeight += weight;
  }
  return difficulty / totalWeight;
}

export function searchClash(
  evaluator: Evaluator,
  position: Position,
  beliefs: Beliefs,
  {
    work,
    ms = Infinity,
    temperature,
    breadth = 0,
    coarse,
    isAdaptive,
    passes = MAX_PASSES,
    prepare,
  }: SearchSettings,
): SearchResult {
  const [workBefore, start] = [evaluator.work, ms === Infinity ? 0 : performance.now()];
  const values = new RoleEvaluator(evaluator, beliefs);
  const [solver, builder, roles] = [
    new Solver(values, temperature),
    new TreeBuilder(),
    toRoleBeliefs(beliefs),
  ];
  const prompt = position.step as Prompt;
  const root = builder.expandDecision(
    new SearchNode('decision', position),
    prompt,
    prompt.listActions(position),
    !coarse,
  );
  const runPasses = (): void => {
    for (let pass = 0; pass < passes && !root.converged; pass++) {
      solver.update(root, roles, 1);
      if (work > 0 && ms !== Infinity && performance.now() - start > ms) return;
    }
  };

  const getBudgetUsed = (): number => {
    const workLimit = work * (isAdaptive ? computeDifficulty(root, evaluator.swing) : 1);
    const timeUsed = ms === Infinity ? 0 : (performance.now() - start) / ms;
    return Math.max((evaluator.work - workBefore) / workLimit, timeUsed);
  };

  prepare?.(root);
  runPasses();
  if (work === 0) return { root, values };
  for (let used = getBudgetUsed(); used < 0.7; used = getBudgetUsed()) {
    // The last expansion is scaled to the remaining budget.
    const part = Math.min(1, (0.9 / used - 1) / COST_OF_GROWTH);
    if (!expandLeaves(root, builder, builder.size * (1 + (GROWTH - 1) * part), breadth)) break;
    runPasses();
  }
  // A mixed policy can need more passes, and an unfinished one misjudges its actions.
  runPasses();
  return { root, values };
}
