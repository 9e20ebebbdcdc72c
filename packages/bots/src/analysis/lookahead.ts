/** Reads from a search tree what a move leads to: its totals, its probability to win the round, and its plan. */
import { ASSAULT_BONUS, assertDefined, type Move } from '@evr/game';
import { getRole, ROLE_COUNT, ROLE_STRATEGIES, type Beliefs } from '../engine/distributions.ts';
import { syncTracker } from '../beliefs/sync-tracker.ts';
import { CARD_IDS, getLowestBit, getOtherSeat, type Mask, type Seat } from '../engine/cards.ts';
import { beginTurn, getRoundWinner, TURN } from '../engine/clash.ts';
import { toAction, toStrategyIndex } from '../engine/convert.ts';
import { computeTotal, copyPosition, getCardsInPlay, type Position } from '../engine/position.ts';
import { maxBy, sum } from '../math.ts';
import { RoleEvaluator } from '../network/evaluator.ts';
import type { Model } from '../network/model.ts';
import { findActionIndex } from '../search/policy.ts';
import { searchClash } from '../search/search.ts';
import { getNodeValue } from '../search/tree-values.ts';
import type { SearchNode } from '../search/tree.ts';
import type { InformationState } from '../beliefs/information-state.ts';
import type { Plan } from './findings.ts';

const PLAN_SEARCH = { work: 300, temperature: 0.01 };
const MAX_PLAN_TURNS = 4;

interface TurnOutcome {
  readonly node: SearchNode;
  readonly probability: number;
}

export class Lookahead {
  private readonly state: InformationState;
  private readonly root: SearchNode;
  private readonly seat: Seat;
  private readonly role: number;
  private readonly beliefs: Beliefs;
  private readonly values: RoleEvaluator;
  /** What the seat's strategy adds to its total. */
  readonly bonus: number;

  /** `root` is the searched decision of `state`. */
  constructor(model: Model, state: InformationState, root: SearchNode) {
    const tracker = syncTracker(model, state);
    const strategy = assertDefined(state.view.sides[state.side].strategy, 'a picked strategy');
    this.state = state;
    this.root = root;
    this.seat = tracker.seat;
    this.role = getRole(toStrategyIndex(strategy));
    this.beliefs = tracker.beliefs;
    this.values = new RoleEvaluator(tracker.getEvaluator(root.position), tracker.beliefs);
    this.bonus = strategy === 'assault' ? ASSAULT_BONUS : 0;
  }

  /** Exact where the tree reaches the showdown, and the network's estimate elsewhere. */
  getRoundWinProbability(move: Move): number {
    const opponentBeliefs = this.root.beliefs
      .slice(getOtherSeat(this.seat) * ROLE_COUNT)
      .slice(0, ROLE_COUNT);
    const probabilities = opponentBeliefs.map((belief, role) => {
      const roles: [number, number] = this.seat === 0 ? [this.role, role] : [role, this.role];
      return belief && belief * this.evaluateRound(this.getChild(move), roles);
    });
    return Math.round(100 * sum(probabilities)) / 100;
  }

  /** Both totals after the turn that begins with `move`, or null if they depend on a chance event. */
  getTotals(move: Move): { total: number; theirs: number } | null {
    const [first, ...others] = this.listOutcomes(this.getChild(move)).map(({ node: { position } }) => ({
      total: this.getOwnTotal(position),
      theirs: computeTotal(position.players[getOtherSeat(this.seat)]),
    }));
    return first && others.every(({ total, theirs }) => total === first.total && theirs === first.theirs)
      ? first
      : null;
  }

  /** Returns null unless the turn that begins with `move` ends over the objective at least half of the time. */
  findPlan(move: Move): Plan | null {
    const outcomes = this.listOutcomes(this.getChild(move)).filter(({ node }) => this.isOver(node.position));
    if (sum(outcomes.map(({ probability }) => probability)) < 0.5 - 1e-9) return null;
    const { players, event } = this.root.position;
    const cards = outcomes.map(({ node }) => this.findRecoveryCard(node));
    const getProbability = (mask: Mask): number =>
      sum(outcomes.map(({ probability }, index) => ((cards[index] ?? 0) & mask ? probability : 0)));
    const isOpponentOver = computeTotal(players[getOtherSeat(this.seat)]) > event.objective;
    if (isOpponentOver && getProbability(~0) < 0.5) return { kind: 'overForDraw' };
    const inPlay = getCardsInPlay(players[this.seat]);
    // A card in play is preferred, because the player can count on it.
    const candidates = getProbability(inPlay) * 2 >= getProbability(~inPlay) ? inPlay : ~inPlay;
    const card = maxBy(cards, (mask) => getProbability(mask & candidates));
    if (card) {
      return {
        kind: card & inPlay ? 'overThenUse' : 'overThenDrawn',
        card: CARD_IDS[this.seat][getLowestBit(card)] ?? '',
      };
    }
    const { strategy } = this.state.view.sides[this.state.side];
    return { kind: strategy === 'bureaucracy' ? 'overForInfluence' : 'overAnyway' };
  }

  private getChild(move: Move): SearchNode {
    const index = findActionIndex(this.root, toAction(move, this.state.side));
    return assertDefined(this.root.children[index], 'a legal move');
  }

  private getOwnTotal({ players }: Position): number {
    return computeTotal(players[this.seat]) + this.bonus;
  }

  private isOver(position: Position): boolean {
    return this.getOwnTotal(position) > position.event.objective;
  }

  private getBestChild({ children, beliefs }: SearchNode): SearchNode {
    return maxBy(children, (child) => getNodeValue(child, beliefs, this.seat, this.role));
  }

  /** The ends of the seat's turn below `node`, when the seat makes the best choices. */
  private listOutcomes(node: SearchNode, probability = 1): TurnOutcome[] {
    if (node.children.length === 0 || node.position.step === TURN) return [{ node, probability }];
    if (node.kind !== 'chance') return this.listOutcomes(this.getBestChild(node), probability);
    return node.children.flatMap((child, index) =>
      this.listOutcomes(child, probability * (node.probabilities[index] ?? 0)),
    );
  }

  /** The card that the seat then uses to return within the objective if the opponent only passes, or 0. */
  private findRecoveryCard(start: SearchNode): Mask {
    for (let [node, turn] = [start, 0]; node.position.step === TURN && turn < MAX_PLAN_TURNS; turn++) {
      const position = { ...beginTurn(copyPosition(node.position), this.seat), passed: true };
      const { root } = searchClash(this.values.evaluator, position, this.beliefs, PLAN_SEARCH);
      const child = this.getBestChild(root);
      node = maxBy(this.listOutcomes(child), ({ probability }) => probability).node;
      if (!this.isOver(node.position)) return root.actions[root.children.indexOf(child)]?.own ?? 0;
    }
    return 0;
  }

  private evaluateRound(node: SearchNode, roles: [empire: number, rebels: number]): number {
    const { kind, position, children, probabilities, policy } = node;
    if (kind === 'showdown') {
      const [empire = 0, rebels = 0] = roles.map((role) => ROLE_STRATEGIES[role]);
      const [empireTotal, rebelTotal] = [
        computeTotal(position.players[0]),
        computeTotal(position.players[1]),
      ];
      return Number(getRoundWinner(position, empireTotal, rebelTotal, empire, rebels) === this.seat);
    }
    if (children.length === 0) {
      const pair = roles[0] * ROLE_COUNT + roles[1];
      const lead = this.values.valueToLead(position, pair, node.values[pair] ?? 0);
      return Math.max(0, Math.min(1, 0.5 + (this.seat === 0 ? lead : -lead)));
    }
    return sum(
      children.map((child, index) => {
        const weight =
          kind === 'chance' ? probabilities[index] : policy[index * ROLE_COUNT + roles[position.mover]];
        return weight ? weight * this.evaluateRound(child, roles) : 0;
      }),
    );
  }
}
