import type { Move, Strategy } from '@evr/game';

export interface SearchBudget {
  /** The approximate maximum of network evaluations. With 0, only the current turn is searched. */
  readonly work: number;
  /** A wall-clock limit, after which the current result is returned. Without it, the search is deterministic. */
  readonly ms?: number;
}

/** The production budget. `ms` is reached only on a slow or loaded machine. */
export const MASTER_BUDGET = { work: 50_000, ms: 700 } as const satisfies SearchBudget;

export interface MoveValue {
  readonly move: Move;
  /** The seat's match win probability after this move, with the strategy that it holds. */
  readonly value: number;
  /** In a Clash: the value against each role that the opponent may hold, in the same order for all moves. */
  readonly byRole?: readonly { readonly belief: number; readonly value: number }[];
  /** The probability that `master` makes this move. */
  readonly probability: number;
}

/** A move and the choices that follow it, until the turn ends or a hidden card is revealed. */
export interface TurnValue {
  readonly moves: readonly Move[];
  readonly value: number;
}

export type StrategyProbabilities = Record<Strategy, number>;

export interface Analysis {
  /** The seat's match win probability under the policy of `master`. */
  readonly value: number;
  /** Every legal move, the best first. */
  readonly moves: readonly MoveValue[];
  /** Whole turns, the best first. Outside a Clash each is one move. */
  readonly turns: readonly TurnValue[];
  /** In a Clash: the seat's belief about the opponent's strategy, and the opponent's belief about the seat's. */
  readonly beliefs: { readonly opponent: StrategyProbabilities; readonly own: StrategyProbabilities } | null;
  /** In Planning and a Clash: the difference in match win probability between winning and losing this round. */
  readonly swing: number | null;
}
