/**
 * Expectiminimax with alpha-beta pruning over the rest of a Clash, on the reference rules. It proves a lower bound on
 * the score of `maximizer`: 1 for a win and 0.5 for a draw. Card draws use their exact probabilities. Hidden
 * information without a known distribution, and lines beyond the depth limit, take their worst case.
 */
import {
  applyInPlace,
  getStrategyHand,
  judgeRound,
  legalMoves,
  getOpponent,
  assertDefined,
  getTotal,
  type CardId,
  type GameState,
  type Move,
  type Side,
} from '@evr/game';
import { cloneState, withSide } from './copy.ts';
import { listCandidates, isKnownTo, getDependency, withCardAt, type Perspective } from './hidden.ts';
import { getPilesKey, getTableKey } from './keys.ts';
import { createEntry, createBounds, probeBounds, type Bounds, type Entry } from './transpositions.ts';

/** Flags for what a result depends on: the depth limit, and each side's cards outside play. */
const CUT = 1;
const PILES_OF = { empire: 2, rebels: 4 };
const PILES = PILES_OF.empire | PILES_OF.rebels;

/** The depth cost of a revealed card, in turns, because of its high branching factor. */
const CARD_DEPTH = 2;

/** The shuffled order is never read: `withCardAt` sets each card before it is revealed. */
const ANY_ORDER = (): number => 0;

export const OUT_OF_STEPS = new Error('The search exceeded its step limit.');

type Continuation = (state: GameState, alpha: number, beta: number) => number;

export const getAskedSide = (state: GameState): Side => (state.sides.empire.asked ? 'empire' : 'rebels');

export class Expectiminimax {
  private readonly perspective: Perspective;
  private readonly maximizer: Side;
  /** How many more moves it may make before it throws `OUT_OF_STEPS`. */
  steps = 0;
  private dependencies = 0;
  private readonly table = new Map<string, Entry>();

  constructor(perspective: Perspective, maximizer: Side) {
    this.perspective = perspective;
    this.maximizer = maximizer;
  }

  /** Returns the maximizer's lower bound after `move`, and whether a deeper search cannot raise it. */
  scoreMove(state: GameState, move: Move, depth: number): { value: number; final: boolean } {
    this.dependencies = 0;
    const value = this.searchMove(state, getAskedSide(state), move, depth, 0, 1);
    return { value, final: value === 1 || !(this.dependencies & CUT) };
  }

  private searchState(state: GameState, depth: number, alpha: number, beta: number): number {
    const key = getTableKey(state, this.perspective);
    let entry = this.table.get(key);
    if (!entry) this.table.set(key, (entry = createEntry()));
    const known =
      this.probe(entry, depth, alpha, beta) ??
      this.probe(entry.byPiles?.get(getPilesKey(state, this.perspective)), depth, alpha, beta);
    if (known !== undefined) return known;

    const outer = this.dependencies;
    this.dependencies = 0;
    const value = this.searchMoves(state, entry, depth, alpha, beta);
    let bounds: Bounds = entry;
    if (this.dependencies & PILES) {
      const piles = getPilesKey(state, this.perspective);
      entry.byPiles ??= new Map();
      entry.byPiles.set(piles, (bounds = entry.byPiles.get(piles) ?? createBounds()));
      bounds.piles |= this.dependencies & PILES;
    }
    if (value > alpha && value > 0) [bounds.lower, bounds.lowerFrom] = [value, depth];
    if (value < beta && value < 1)
      [bounds.upper, bounds.upperUntil] = [value, this.dependencies & CUT ? depth : Infinity];
    this.dependencies |= outer;
    return value;
  }

  private probe(bounds: Bounds | undefined, depth: number, alpha: number, beta: number): number | undefined {
    const value = bounds && probeBounds(bounds, depth, alpha, beta);
    if (!bounds || value === undefined) return undefined;
    this.dependencies |= bounds.piles | (value < beta && value < 1 && bounds.upperUntil < Infinity ? CUT : 0);
    return value;
  }

  private searchMoves(state: GameState, entry: Entry, depth: number, alpha: number, beta: number): number {
    const mover = getAskedSide(state);
    const moves = legalMoves(state, mover);
    const maximises = mover === this.maximizer;
    const first = entry.bestMove;
    let [best, dependencies] = [maximises ? 0 : 1, 0];
    for (let tried = 0; tried < moves.length; tried++) {
      // From the last move backwards, because that is the pass, which often ends the round.
      const index = (first + tried) % moves.length;
      const move = assertDefined(moves[moves.length - 1 - index], 'a legal move');
      this.dependencies = 0;
      const value = maximises
        ? this.searchMove(state, mover, move, depth, Math.max(alpha, best), beta)
        : this.searchMove(state, mover, move, depth, alpha, Math.min(beta, best));
      if (maximises ? value > best : value < best) [best, entry.bestMove] = [value, index];
      // A cutoff depends only on the move that caused it.
      if (maximises ? best >= Math.min(beta, 1) : best <= Math.max(alpha, 0)) return best;
      dependencies |= this.dependencies;
    }
    this.dependencies = dependencies;
    return best;
  }

  private searchMove(
    state: GameState,
    mover: Side,
    move: Move,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    if (move.type === 'pass' && state.passed) return this.scoreShowdown(state);
    const dependency = getDependency(state, this.perspective, mover, move);
    const cards = 'count' in dependency ? dependency.count : Number(dependency.kind === 'secretRecon');
    const turns = Number(move.type !== 'choose' && move.type !== 'strategy');
    const left = depth - turns - (dependency.kind === 'draw' ? cards * CARD_DEPTH : 0);
    if (dependency.kind === 'unknown') return this.addDependency(PILES, 0);
    if (left < 0) return this.addDependency(CUT, 0);
    const continuation: Continuation = (ready, low, high) =>
      this.searchState(this.applyMove(ready, mover, move), left, low, high);

    switch (dependency.kind) {
      case 'table':
        return continuation(state, alpha, beta);
      case 'piles':
        return this.addDependency(PILES, continuation(state, alpha, beta));
      case 'draw':
        return this.addDependency(
          PILES_OF[dependency.deck],
          this.searchDraws(state, dependency.deck, 0, cards, continuation, alpha, beta),
        );
      case 'strategy':
        return this.minimizeOver(this.listStrategyStates(state), continuation, alpha, beta);
      case 'recon':
      case 'secretRecon': {
        // If the continuation does not depend on that deck, the cards that Recon reveals are irrelevant.
        const outer = this.dependencies;
        this.dependencies = 0;
        const value = continuation(state, alpha, beta);
        const matters = this.dependencies & PILES_OF[dependency.deck];
        this.dependencies = matters ? outer | matters : outer | this.dependencies;
        if (!matters) return value;
        return dependency.kind === 'recon'
          ? this.searchDraws(state, dependency.deck, 0, cards, continuation, alpha, beta)
          : this.searchSecretRecon(state, mover, move, dependency.deck, left, alpha, beta);
      }
    }
  }

  private addDependency(on: number, value: number): number {
    this.dependencies |= on;
    return value;
  }

  private applyMove(before: GameState, mover: Side, move: Move): GameState {
    if (--this.steps < 0) throw OUT_OF_STEPS;
    const state = cloneState(before);
    applyInPlace(state, mover, move, ANY_ORDER);
    // For the opponent's bound, the worst case is that the player sees their new pick.
    if (move.type === 'strategy' && this.maximizer !== this.perspective.player)
      state.sides[mover].strategyKnownTo = 'both';
    return state;
  }

  /** The state once for each strategy that the opponent may hold. */
  private listStrategyStates(state: GameState): GameState[] {
    const opponent = getOpponent(this.perspective.player);
    if (isKnownTo(this.perspective.player, state.sides[opponent].strategyKnownTo)) return [state];
    return getStrategyHand(state.sides[opponent]).map((strategy) => withSide(state, opponent, { strategy }));
  }

  private scoreShowdown(state: GameState): number {
    const totals = { empire: getTotal(state.sides.empire), rebels: getTotal(state.sides.rebels) };
    let worst = 1;
    for (const { sides } of this.listStrategyStates(state)) {
      const { winner } = judgeRound(
        totals,
        {
          empire: assertDefined(sides.empire.strategy, 'a picked strategy'),
          rebels: assertDefined(sides.rebels.strategy, 'a picked strategy'),
        },
        assertDefined(state.event, 'an event').objective,
        assertDefined(state.balance, 'a holder of the balance token'),
      );
      worst = Math.min(worst, winner ? Number(winner === this.maximizer) : 0.5);
    }
    return worst;
  }

  private minimizeOver(
    states: readonly GameState[],
    continuation: Continuation,
    alpha: number,
    beta: number,
  ): number {
    let worst = 1;
    for (const state of states) {
      worst = Math.min(worst, continuation(state, alpha, Math.min(beta, worst)));
      if (worst <= Math.max(alpha, 0)) break;
    }
    return worst;
  }

  /** Any card may be the discarded one. The rules then mark the new top card as the opponent's secret. */
  private searchSecretRecon(
    state: GameState,
    mover: Side,
    move: Move,
    side: Side,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    if (state.sides[side].deck.length < 2) return 0;
    const cards = listCandidates(state, this.perspective, side, 0).flatMap((group) => group.cards);
    const discardTop: Continuation = (ready, low, high) => {
      const discard: Move = { type: 'choose', cards: ready.sides[side].deck.slice(0, 1) };
      return this.searchState(
        this.applyMove(this.applyMove(ready, mover, move), mover, discard),
        depth,
        low,
        high,
      );
    };
    const states = cards.map((card) => withCardAt(state, this.perspective, side, 0, card));
    return this.minimizeOver(states, discardTop, alpha, beta);
  }

  /** Averages over the cards at deck positions `index` to `count`, with a cutoff once the window is unreachable. */
  private searchDraws(
    before: GameState,
    side: Side,
    index: number,
    count: number,
    continuation: Continuation,
    alpha: number,
    beta: number,
  ): number {
    if (index === count) return continuation(before, alpha, beta);
    const { deck, discard, topKnownTo } = before.sides[side];
    // K1, done here so that the shuffled cards can be placed.
    const state =
      index < deck.length ? before : withSide(before, side, { deck: [...deck, ...discard], discard: [] });
    const next: Continuation = (ready, low, high) =>
      this.searchDraws(ready, side, index + 1, count, continuation, low, high);
    const placed = (card: CardId): GameState => withCardAt(state, this.perspective, side, index, card);
    if (index === 0 && isKnownTo(this.perspective.player, topKnownTo)) return next(state, alpha, beta);
    const groups = listCandidates(state, this.perspective, side, index);
    if (index === 0 && topKnownTo !== 'nobody')
      return this.minimizeOver(groups.flatMap(({ cards }) => cards).map(placed), next, alpha, beta);

    const size = state.sides[side].deck.length - index;
    let [sum, remainingWeight] = [0, size];
    for (const { cards, weight } of groups) {
      remainingWeight -= weight;
      const [low, high] = [(alpha * size - sum - remainingWeight) / weight, (beta * size - sum) / weight];
      const value = this.minimizeOver(cards.map(placed), next, low, high);
      sum += weight * value;
      if (value <= low) return Math.min(alpha, (sum + remainingWeight) / size);
      if (value >= high) return Math.max(beta, sum / size);
    }
    return sum / size;
  }
}
