/** The public search tree. Each node has a value for every pair of roles. */
import { NONE } from '../engine/cards.ts';
import { applyAction, applyKeptCard, applyReveal, TURN } from '../engine/clash.ts';
import { forgetTop } from '../engine/piles.ts';
import { copyPosition, type Action, type Position, type Prompt } from '../engine/position.ts';
import { RECON_REVEAL } from '../engine/powers.ts';
import { DRAW, getTarget } from '../engine/steps.ts';
import { ROLE_COUNT, type RoleBeliefs } from '../engine/distributions.ts';
import type { Matrix } from '../network/evaluator.ts';
import { BY_VALUE, EVERY_CARD, listPrunedActions, listOutcomesAmong, listOutcomes } from './outcomes.ts';

/**
 * `turn` is a leaf at the start of a turn, which the network evaluates. `recon` is Recon's reveal of two cards, with a
 * child for each card that it may keep.
 */
export type NodeKind = 'turn' | 'showdown' | 'repick' | 'decision' | 'chance' | 'recon';

const EMPTY: never[] = [];

export class SearchNode {
  kind: NodeKind;
  readonly position: Position;
  children: SearchNode[] = EMPTY;
  actions: readonly Action[] = EMPTY;
  /** The probability of each child of a `chance` or `recon` node. */
  probabilities: readonly number[] = EMPTY;
  /** The probability of each child for each of the mover's roles, at `child * ROLE_COUNT + role`. */
  policy: number[] = EMPTY;
  /** For the exploiter: the policy that belief updates use in place of `policy`. */
  assumedPolicy: readonly number[] | null = null;
  /** The solver's last change of the policy, and its step for each role. */
  lastChange: number[] = EMPTY;
  steps: number[] = EMPTY;
  /** The Empire's match win probability. The initial 0.5 makes V8 store these arrays as doubles. */
  readonly values: Matrix = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
  /** The beliefs under which `values` were computed. */
  readonly beliefs: RoleBeliefs = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
  /** Whether another pass with the same beliefs would stay within the tolerance. */
  converged = false;
  /** The expansion priority relative to the parent, from 0 to 1. */
  priority = 1;

  constructor(kind: NodeKind, position: Position) {
    this.kind = kind;
    this.position = position;
  }
}

export class TreeBuilder {
  size = 0;

  /** Builds the rest of a turn. With `fine`, a draw has a child for every card, and otherwise for each value. */
  expandDecision(
    node: SearchNode,
    prompt: Prompt,
    actions: readonly Action[],
    fine: boolean,
    reveals = 0,
  ): SearchNode {
    node.kind = 'decision';
    node.actions = actions;
    node.children = actions.map((item) =>
      this.buildNode(applyAction(node.position, prompt, item), fine, reveals),
    );
    node.policy = new Array<number>(actions.length * ROLE_COUNT).fill(1 / actions.length);
    node.lastChange = new Array<number>(actions.length * ROLE_COUNT).fill(0);
    node.steps = [1, 1, 1];
    node.converged = false;
    return node;
  }

  /** `reveals` counts the cards revealed so far in this turn. Each further one is grouped more coarsely. */
  private buildNode(position: Position, fine: boolean, reveals: number): SearchNode {
    const { step } = position;
    this.size++;
    if (!step || step === TURN) return new SearchNode('turn', position);
    if (step.kind === 'prompt') {
      return this.expandDecision(
        new SearchNode('decision', position),
        step,
        listPrunedActions(position, step),
        fine,
        reveals,
      );
    }
    if (step.kind !== 'reveal') return new SearchNode(step.kind, position);
    if (step === RECON_REVEAL) return this.buildReconNode(position);

    const node = new SearchNode('chance', position);
    const lone = step === DRAW && position.draws === 1 && reveals === 0;
    const { cards, probabilities } = listOutcomes(position, fine && lone ? EVERY_CARD : BY_VALUE - reveals);
    node.probabilities = probabilities;
    node.children = cards.map((card) =>
      this.buildNode(applyReveal(position, step, card), fine, reveals + Number(cards.length > 1)),
    );
    return node;
  }

  /** A known top card is the last child and has no probability, because it is always one of the two. */
  private buildReconNode(position: Position): SearchNode {
    const node = new SearchNode('recon', position);
    const { top, deck } = getTarget(position);
    const unknown = copyPosition(position);
    forgetTop(getTarget(unknown));
    const { cards, probabilities } = listOutcomesAmong(
      unknown,
      top === NONE ? deck : deck & ~(1 << top),
      BY_VALUE,
    );
    node.probabilities = probabilities;
    node.children = (top === NONE ? cards : [...cards, top]).map((card) =>
      this.buildNode(applyKeptCard(position, card), false, 1),
    );
    node.policy = new Array<number>(node.children.length * ROLE_COUNT).fill(0);
    return node;
  }
}
