/**
 * Evaluates positions of one round as the Empire's match win probability. The match network gives the payoffs of the
 * round's outcomes, and the Clash network interpolates between them.
 */
import { listBits, countBits, SEATS, STRATEGY_COUNT, type Seat } from '../engine/cards.ts';
import { getRoundWinner } from '../engine/clash.ts';
import { retireCharacter, takeFromReserve } from '../engine/piles.ts';
import { copyPosition, computeTotal, type Position } from '../engine/position.ts';
import { applyRoundOutcome } from '../engine/rounds.ts';
import {
  ROLE_STRATEGIES,
  toRoleBeliefs,
  getRole,
  ROLE_COUNT,
  type Beliefs,
  type RoleBeliefs,
} from '../engine/distributions.ts';
import { addBeliefInputs, setPositionInputs } from './clash-inputs.ts';
import { evaluateMatch } from './match-value.ts';
import type { Model } from './model.ts';

export const STRATEGY_PAIRS = STRATEGY_COUNT * STRATEGY_COUNT;
export const ROLE_PAIRS = ROLE_COUNT * ROLE_COUNT;

/** A value for each pair of strategies or roles. The Empire's is the row. */
export type Matrix = number[];

/** Three concatenated matrices: for a win of the Empire, for a win of the Rebels, and for a draw. */
export type Payoffs = readonly number[];

const OUTCOMES = [0, 1, null] as const;
export const getOutcomeIndex = (winner: Seat | null): number => winner ?? 2;

/** Keeps the tolerances positive in a match that is almost decided. */
const MIN_SWING = 0.02;

const computeSwing = (won: number, lost: number): number => Math.max(MIN_SWING, won - lost);

/** Packs the fields that affect the payoffs and can change within a round. */
function getPayoffsKey({ players: [empire, rebels] }: Position): number {
  const key = empire.influence | (rebels.influence << 5) | (empire.hand << 10) | (rebels.hand << 15);
  return empire.moved | rebels.moved ? key + 2 ** 20 * ((empire.moved >> 16) + (rebels.moved >> 8)) : key;
}

export class Evaluator {
  readonly model: Model;
  private readonly base: Position;
  /** The number of Clash network evaluations so far. Other computation is added at its approximate cost. */
  work = 0;
  /**
   * The difference in match win probability between winning and losing this round. It is the unit of all tolerances.
   */
  readonly swing: number;
  private readonly cache = new Map<number, Payoffs>();

  /** The payoffs use the decks of `base`, because a round's draws have little effect on later rounds. */
  constructor(model: Model, base: Position) {
    this.model = model;
    this.base = base;
    const payoffs = this.getPayoffs(base);
    let total = 0;
    for (let pair = 0; pair < STRATEGY_PAIRS; pair++)
      total += (payoffs[pair] ?? 0) - (payoffs[STRATEGY_PAIRS + pair] ?? 0);
    this.swing = computeSwing(total / (countBits(base.players[0].hand) * countBits(base.players[1].hand)), 0);
  }

  /** By pair of strategies, and 0 for those that are not in hand. */
  getPayoffs(position: Position): Payoffs {
    const key = getPayoffsKey(position);
    const cached = this.cache.get(key);
    if (cached) return cached;
    const ending = this.copyBaseWithChanges(position);
    const payoffs = new Array<number>(OUTCOMES.length * STRATEGY_PAIRS).fill(0);
    for (const empire of listBits(ending.players[0].hand)) {
      for (const rebels of listBits(ending.players[1].hand)) {
        for (const winner of OUTCOMES) {
          const after = applyRoundOutcome(ending, { winner, strategies: [empire, rebels] });
          const index = getOutcomeIndex(winner) * STRATEGY_PAIRS + empire * STRATEGY_COUNT + rebels;
          payoffs[index] = evaluateMatch(this.model.match, after);
        }
        this.work++;
      }
    }
    this.cache.set(key, payoffs);
    return payoffs;
  }

  private copyBaseWithChanges(position: Position): Position {
    const changed = copyPosition(this.base);
    for (const seat of SEATS) {
      const [player, { influence, hand, moved, reserve }] = [changed.players[seat], position.players[seat]];
      player.influence = influence;
      player.hand = hand;
      for (const card of listBits(moved ^ player.moved)) {
        if ((reserve >> card) & 1) retireCharacter(player, 1 << card);
        else {
          takeFromReserve(player, 1 << card);
          player.deck |= 1 << card;
        }
      }
    }
    return changed;
  }

  /** Runs the Clash network. `readLead` reads its outputs. */
  run(position: Position, beliefs: RoleBeliefs): Float32Array {
    this.work++;
    const { clash } = this.model;
    const sums = clash.getCachedSums(position, setPositionInputs);
    clash.clear();
    addBeliefInputs(clash, position.mover, beliefs);
    return clash.run(sums);
  }

  /** The value of the start of a turn, by pair of strategies. */
  evaluateStrategyPairs(position: Position, beliefs: Beliefs): Matrix {
    const payoffs = this.getPayoffs(position);
    const outputs = this.run(position, toRoleBeliefs(beliefs));
    const values: Matrix = [];
    for (let pair = 0; pair < STRATEGY_PAIRS; pair++) {
      const [empire, rebels] = [Math.floor(pair / STRATEGY_COUNT), pair % STRATEGY_COUNT];
      const lead = readLead(outputs, position.mover, getRole(empire), getRole(rebels));
      values.push(leadToValue(payoffs[pair] ?? 0, payoffs[STRATEGY_PAIRS + pair] ?? 0, lead));
    }
    return values;
  }
}

export const getOutputIndex = (mover: Seat, empireRole: number, rebelRole: number): number =>
  mover === 0 ? empireRole * ROLE_COUNT + rebelRole : rebelRole * ROLE_COUNT + empireRole;

/** The Empire's lead in the round, from -0.5 to 0.5. */
function readLead(outputs: Float32Array, mover: Seat, empireRole: number, rebelRole: number): number {
  const lead = Math.max(-0.5, Math.min(0.5, outputs[getOutputIndex(mover, empireRole, rebelRole)] ?? 0));
  return mover === 0 ? lead : -lead;
}

const leadToValue = (won: number, lost: number, lead: number): number =>
  (won + lost) / 2 + computeSwing(won, lost) * lead;

/** Evaluates by pair of roles. Moves do not distinguish the plain strategies, so their proportions stay fixed. */
export class RoleEvaluator {
  readonly evaluator: Evaluator;
  private readonly cache = new Map<Payoffs, Payoffs>();
  /** The probability of each strategy given its role, by seat. */
  readonly shares: Beliefs;

  constructor(evaluator: Evaluator, beliefs: Beliefs) {
    this.evaluator = evaluator;
    const roles = toRoleBeliefs(beliefs);
    const getShares = (seat: Seat): number[] =>
      beliefs[seat].map(
        (probability, strategy) =>
          probability && probability / (roles[seat * ROLE_COUNT + getRole(strategy)] ?? 1),
      );
    this.shares = [getShares(0), getShares(1)];
  }

  getPayoffs(position: Position): Payoffs {
    const full = this.evaluator.getPayoffs(position);
    const cached = this.cache.get(full);
    if (cached) return cached;
    const payoffs = new Array<number>(OUTCOMES.length * ROLE_PAIRS).fill(0);
    for (let empire = 0; empire < STRATEGY_COUNT; empire++) {
      for (let rebels = 0; rebels < STRATEGY_COUNT; rebels++) {
        const weight = (this.shares[0][empire] ?? 0) * (this.shares[1][rebels] ?? 0);
        for (let outcome = 0; weight > 0 && outcome < OUTCOMES.length; outcome++) {
          const index = outcome * ROLE_PAIRS + getRole(empire) * ROLE_COUNT + getRole(rebels);
          const value = full[outcome * STRATEGY_PAIRS + empire * STRATEGY_COUNT + rebels] ?? 0;
          payoffs[index] = (payoffs[index] ?? 0) + weight * value;
        }
      }
    }
    this.cache.set(full, payoffs);
    return payoffs;
  }

  evaluateTurn(position: Position, beliefs: RoleBeliefs, values: Matrix): void {
    const payoffs = this.getPayoffs(position);
    const outputs = this.evaluator.run(position, beliefs);
    for (let empire = 0, pair = 0; empire < ROLE_COUNT; empire++) {
      for (let rebels = 0; rebels < ROLE_COUNT; rebels++, pair++) {
        const lead = readLead(outputs, position.mover, empire, rebels);
        values[pair] = leadToValue(payoffs[pair] ?? 0, payoffs[ROLE_PAIRS + pair] ?? 0, lead);
      }
    }
  }

  evaluateShowdown(position: Position, values: Matrix): void {
    const payoffs = this.getPayoffs(position);
    const [empireTotal, rebelTotal] = [computeTotal(position.players[0]), computeTotal(position.players[1])];
    let pair = 0;
    for (const empire of ROLE_STRATEGIES) {
      for (const rebels of ROLE_STRATEGIES) {
        const winner = getRoundWinner(position, empireTotal, rebelTotal, empire, rebels);
        values[pair] = payoffs[getOutcomeIndex(winner) * ROLE_PAIRS + pair] ?? 0;
        pair++;
      }
    }
  }

  /** The inverse of `evaluateTurn`: returns the Empire's lead, which is the network's training target. */
  valueToLead(position: Position, pair: number, value: number): number {
    const payoffs = this.getPayoffs(position);
    const [won, lost] = [payoffs[pair] ?? 0, payoffs[ROLE_PAIRS + pair] ?? 0];
    return (value - (won + lost) / 2) / computeSwing(won, lost);
  }
}
