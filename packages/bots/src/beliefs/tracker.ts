/**
 * Tracks both sides' beliefs about the strategies from one seat's history. Each move updates them by Bayes' rule, with
 * the solver's policy as the likelihood. The seat's own moves count too, because the opponent observes them.
 */
import {
  advance,
  createInitialView,
  SIDES,
  type GameEvent,
  type MatchOptions,
  type Side,
  type View,
} from '@evr/game';
import {
  mapSeats,
  CARDS_BY_VALUE,
  NONE,
  getOtherSeat,
  locateCard,
  getReadyValue,
  SEATS,
  toSeat,
  type Pair,
  type Seat,
} from '../engine/cards.ts';
import { applyAction, TURN } from '../engine/clash.ts';
import { toPosition, toStrategyIndex } from '../engine/convert.ts';
import { forgetTop } from '../engine/piles.ts';
import type { Action, Position } from '../engine/position.ts';
import { BY_VALUE, listOutcomes } from '../search/outcomes.ts';
import {
  dot,
  isStrategyPublic,
  solvePlanning,
  solveRepick,
  type PickSettings,
  type KnownStrategies,
} from '../search/strategy-picks.ts';
import { searchClash } from '../search/search.ts';
import {
  computePosterior,
  interpolate,
  createPointMass,
  createUniform,
  toRoleBeliefs,
  ROLE_COUNT,
  type Beliefs,
  type Distribution,
} from '../engine/distributions.ts';
import { Evaluator } from '../network/evaluator.ts';
import type { Model } from '../network/model.ts';
import { inferChoiceAction, inferTurnAction } from './observed-actions.ts';
import { CardTracker } from './card-tracker.ts';
import { computeTopWeights, withTop, type KeptTop } from './kept-top.ts';
import { getRoleProbabilities, findActionIndex, type Policy } from '../search/policy.ts';
import { INFERENCE_TEMPERATURE, type InferenceSettings } from './settings.ts';

export const PICK_SETTINGS: PickSettings = { iterations: 60, temperature: 0.006 };

export class BeliefTracker {
  readonly model: Model;
  readonly settings: InferenceSettings;
  view: View;
  beliefs: Beliefs = mapSeats(() => createUniform(0b11111));
  readonly seat: Seat;
  /** By seat: added to the likelihood of each of its moves. */
  readonly moveNoises: Pair<number>;
  /** `work` limits the search for one observed move. `deadline`, by `performance.now()`, limits all of them. */
  budget = { work: 0, deadline: Infinity };
  /** The events observed so far. */
  protected readonly events: GameEvent[] = [];
  private readonly cards = new CardTracker();
  private roundEvaluator: Evaluator | null = null;
  /** The pending decision and its policy, if solved. Null once the turn contains a hidden action. */
  pending: { readonly position: Position; readonly policy?: Policy } | null = null;
  private repicked: Seat | null = null;
  private keptTop: KeptTop | null = null;

  constructor(model: Model, side: Side, options: MatchOptions, settings: InferenceSettings) {
    this.model = model;
    this.settings = settings;
    this.moveNoises = [settings.moveNoise, settings.moveNoise];
    this.view = createInitialView(options, side);
    this.seat = toSeat(side);
  }

  /** Returns whether the observed events are a prefix of `history`. After a take-back they are not. */
  isPrefixOf(history: readonly GameEvent[]): boolean {
    const isSameEvent = (event: GameEvent, index: number): boolean =>
      event === history[index] || JSON.stringify(event) === JSON.stringify(history[index]);
    return this.events.every(isSameEvent);
  }

  observeHistory(history: readonly GameEvent[]): void {
    // Beliefs reset each round, so a new tracker skips inference for earlier rounds.
    const roundStart =
      this.events.length > 0 ? 0 : history.findLastIndex(({ type }) => type === 'roundStarted');
    for (let index = this.events.length; index < history.length; index++) {
      const event = history[index] as GameEvent;
      if (index >= roundStart) this.observeMove(history, index);
      this.events.push(event);
      this.view = advance(this.view, event);
      this.cards.observe(event);
      if (index >= roundStart) this.observeTable(event);
    }
  }

  /** The position as the seat knows it. */
  getPosition(view = this.view): Position {
    const position = toPosition(view, this.cards.characters);
    for (const seat of SEATS) {
      if (position.players[seat].top === NONE)
        position.players[seat].topWeights = this.cards.topWeights[seat];
    }
    return position;
  }

  getEvaluator(position: Position): Evaluator {
    return (this.roundEvaluator ??= new Evaluator(this.model, position));
  }

  /** The strategies that both players know, as far as they are picked. */
  getKnownStrategies(position: Position): KnownStrategies {
    return mapSeats((seat) => {
      const { strategy } = this.view.sides[SIDES[seat]];
      return strategy && isStrategyPublic(position, seat) ? toStrategyIndex(strategy) : null;
    });
  }

  /** Sets the policy that the pending decision is actually sampled from. */
  setPendingPolicy(position: Position, policy: Policy): void {
    this.pending = { position, policy };
  }

  /** Returns the prior for a side whose equilibrium pick is `distribution`. */
  getPickPrior(seat: Seat, distribution: Distribution, position: Position): Distribution {
    const noise = seat === this.seat ? this.settings.ownPickNoise : this.settings.pickNoise;
    return interpolate(distribution, createUniform(position.players[seat].hand), noise);
  }

  private setBelief(seat: Seat, distribution: Distribution): void {
    this.beliefs = mapSeats((item) => (item === seat ? distribution : this.beliefs[item]));
  }

  /** Processes an event before it is applied to the view. */
  private observeMove(history: readonly GameEvent[], index: number): void {
    const event = history[index] as GameEvent;
    if (event.type === 'discarded' && event.from === 'deck') {
      this.keptTop = { deck: toSeat(event.side), discarded: locateCard(event.card).card };
    }
    if (event.type === 'shuffled' && this.keptTop) this.keptTop = { ...this.keptTop, discarded: null };
    if (!this.pending) return;
    const { position } = this.pending;
    const isTurn = position.step === TURN;
    const action = isTurn
      ? inferTurnAction(event, position.mover)
      : event.type === 'chose' && inferChoiceAction(history, index, position.mover);
    if (action)
      this.observeAction(action, isTurn && event.type === 'played' ? locateCard(event.card).card : NONE);
    else if (event.type === 'chose') this.pending = null;
  }

  protected observeAction(action: Action, drawn: number): void {
    const { position, policy: knownPolicy } = this.pending ?? {};
    this.pending = null;
    if (position?.step?.kind !== 'prompt') return;
    const { mover, step } = position;
    const hidden = [mover, getOtherSeat(mover)].find(
      (deck) => position.players[deck].top === NONE && this.cards.knowsTop(mover, deck),
    );
    if (step.listActions(position).length === 1) return;
    // With one possible role and no hidden top card, no action can change the beliefs.
    const roles = toRoleBeliefs(this.beliefs).slice(mover * ROLE_COUNT, (mover + 1) * ROLE_COUNT);
    if (hidden === undefined && roles.filter(Boolean).length === 1) return;
    if (!knownPolicy && hidden !== undefined && (hidden !== mover || drawn === NONE)) {
      return this.observeWithHiddenTop(position, action, hidden);
    }
    const known = hidden === mover && drawn !== NONE ? withTop(position, mover, drawn) : position;
    const policy = knownPolicy ?? this.solvePolicy(known);
    const index = findActionIndex(policy, action);
    if (index < 0) return;
    const probabilities = getRoleProbabilities(policy, index);
    this.setBelief(
      mover,
      computePosterior(this.beliefs[mover], (role) => (probabilities[role] ?? 0) + this.moveNoises[mover]),
    );

    const [next, child] = [applyAction(position, step, action), policy.children?.[index]];
    if (next.step?.kind !== 'prompt' || next.step === TURN) return;
    this.pending = { position: next, policy: child?.kind === 'decision' ? child : undefined };
  }

  /** Returns the policy that serves as the likelihood of a move in `position`. */
  solvePolicy(position: Position): Policy {
    const { deadline } = this.budget;
    const ms = deadline === Infinity ? deadline : deadline - performance.now();
    const { maxWork, passes } = this.settings;
    const work = ms > 0 ? Math.min(this.budget.work, maxWork) : 0;
    const searchSettings = { work, ms, passes, temperature: INFERENCE_TEMPERATURE, isAdaptive: true };
    return searchClash(this.getEvaluator(position), position, this.beliefs, searchSettings).root;
  }

  /** The mover knew a top card that the seat does not, so the action updates both the top weights and the beliefs. */
  private observeWithHiddenTop(position: Position, action: Action, deck: Seat): void {
    const { mover } = position;
    const { cards, probabilities } = listOutcomes({ ...position, target: deck }, BY_VALUE);
    const byCard = cards.map((card) => {
      const policy = this.solvePolicy(withTop(position, deck, card));
      const index = findActionIndex(policy, action);
      return index < 0
        ? [1, 1, 1]
        : getRoleProbabilities(policy, index).map((probability) => probability + 2 * this.moveNoises[mover]);
    });
    const roles = toRoleBeliefs(this.beliefs).slice(mover * ROLE_COUNT, (mover + 1) * ROLE_COUNT);
    this.cards.topWeights[deck] = Array.from({ length: 24 }, (_, card) => {
      const alike = cards.findIndex((item) => (CARDS_BY_VALUE[getReadyValue(item) - 2] ?? 0) & (1 << card));
      return (this.cards.topWeights[deck]?.[card] ?? 1) * dot(roles, byCard[alike] ?? [1, 1, 1]);
    });
    const likelihood = (role: number): number =>
      dot(
        probabilities,
        byCard.map((item) => item[role] ?? 0),
      );
    this.setBelief(mover, computePosterior(this.beliefs[mover], likelihood));
  }

  /** Processes an event after it is applied to the view. */
  protected observeTable(event: GameEvent): void {
    const movesReserve =
      event.type === 'retired' || event.type === 'recruited' || ('from' in event && event.from === 'reserve');
    if (event.type === 'roundStarted' || movesReserve) this.roundEvaluator = null;
    if (event.type === 'roundStarted' || event.type === 'dominanceStarted')
      this.pending = this.keptTop = null;
    if (event.type === 'strategyPicked' && this.view.phase === 'clash') this.repicked = toSeat(event.side);
    // Only puzzles and positions that are set up by hand reveal a strategy during a Clash.
    if (event.type === 'strategyShown' && this.view.phase === 'clash')
      this.setBelief(toSeat(event.side), createPointMass(toStrategyIndex(event.strategy)));
    if (event.type === 'clashStarted') this.startClash();
    if (event.type === 'turn') this.startTurn();
  }

  private startClash(): void {
    const position = this.getPosition({ ...this.view, phase: 'planning' });
    const knownStrategies = this.getKnownStrategies(position);
    const { distributions } = solvePlanning(
      this.getEvaluator(position),
      position,
      knownStrategies,
      PICK_SETTINGS,
    );
    this.beliefs = mapSeats((seat) =>
      knownStrategies[seat] === null
        ? this.getPickPrior(seat, distributions[seat], position)
        : distributions[seat],
    );
    this.repicked = null;
  }

  private startTurn(): void {
    const { repicked, keptTop } = this;
    this.repicked = this.keptTop = null;
    const position = this.getPosition();
    const evaluator = this.getEvaluator(position);
    if (repicked !== null) {
      const { distributions } = solveRepick(
        evaluator,
        position,
        repicked,
        this.beliefs[getOtherSeat(repicked)],
        PICK_SETTINGS,
      );
      this.setBelief(repicked, this.getPickPrior(repicked, distributions[repicked], position));
    }
    const owner = keptTop && position.players[keptTop.deck];
    if (keptTop && owner?.top === NONE && this.cards.knowsTop(getOtherSeat(this.seat), keptTop.deck)) {
      owner.topWeights = this.cards.topWeights[keptTop.deck] = computeTopWeights(
        evaluator,
        position,
        this.beliefs,
        keptTop,
      );
    }
    // The mover's policy must depend only on the mover's information.
    for (const deck of SEATS) {
      if (position.mover !== this.seat && !this.cards.knowsTop(position.mover, deck))
        forgetTop(position.players[deck]);
    }
    this.pending = { position };
  }
}
