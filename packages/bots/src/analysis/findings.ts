/** The coach's output. Probabilities and losses are fractions from 0 to 1. */
import type { CardId, GameState, MatchOptions, Move, RecordedEvent, Side, Strategy } from '@evr/game';

/** The part of a replay that the coach reads. It excludes the seed. */
export interface MatchRecord {
  readonly options: MatchOptions;
  /** The state before the first step, for a match that was played on from a position. */
  readonly start?: GameState;
  readonly steps: readonly {
    readonly side: Side | null;
    readonly move: Move | null;
    readonly events: readonly RecordedEvent[];
  }[];
}

export interface TurnPart {
  readonly move: Move;
  /** For a `choose` move: its prompt, and the top card of the player's deck if they know it. */
  readonly asked?: { readonly source: string; readonly prompt: string; readonly top: CardId | null };
}

/** A move and the choices that follow it. */
export interface Turn {
  readonly side: Side;
  readonly parts: readonly TurnPart[];
  /** Whether the turn continues with a choice among cards that the player has not seen. */
  readonly goesOn: boolean;
}

/** A probability after the played move, and after the best move. */
export interface Comparison {
  readonly played: number;
  readonly better: number;
}

/** The purpose of a turn that leaves the player's total over the objective. */
export type Plan =
  | { readonly kind: 'overThenUse' | 'overThenDrawn'; readonly card: CardId }
  | { readonly kind: 'overForDraw' | 'overForInfluence' | 'overAnyway' };

/** Each `kind` is a message key, and the other fields are its arguments. `outOf` counts the player's own deck. */
export type Reason =
  | Plan
  | { readonly kind: 'overshoot' | 'roomLeft'; readonly count: number; readonly outOf: number }
  | {
      readonly kind: 'knownOvershoot' | 'knownFit' | 'passedOver' | 'backUnder';
      readonly total: number;
      readonly objective: number;
    }
  | { readonly kind: 'wonAlready' | 'conceded' | 'totals'; readonly total: number; readonly theirs: number }
  | { readonly kind: 'noEffect'; readonly card: CardId }
  | { readonly kind: 'read'; readonly strategy: Strategy; readonly chance: number }
  | { readonly kind: 'keepStrategy' | 'wasteTheirs'; readonly strategy: Strategy }
  | { readonly kind: 'team'; readonly better: CardId; readonly played: CardId }
  | { readonly kind: 'odds' | 'chance'; readonly better: number }
  | ({ readonly kind: 'round' | 'later' } & Comparison)
  | { readonly kind: 'infiltration' | 'keepInfluence' };

export interface Advice {
  readonly turn: Turn;
  /** Never empty. A `Plan` comes first. */
  readonly reasons: readonly Reason[];
}

export type Verdict = 'sound' | 'inaccuracy' | 'mistake' | 'blunder';

/** A move's evaluation from its player's information alone. */
export interface Grade {
  readonly verdict: Verdict;
  /** The win probability of the best move minus that of the played move. */
  readonly loss: number;
  readonly winProbabilities: Comparison;
}

/** The three parts of a change in the Empire's win probability. They sum to the change. */
export interface Attribution {
  /** The win probability after a chance event, minus its expectation before the event. */
  readonly luck: number;
  /** The grade's `loss`: negative for the Empire's move, and positive for the Rebels'. */
  readonly choice: number;
  /** The move's effect given both players' secrets, minus the effect that its player could expect. */
  readonly secretPicks: number;
}

/** The review of one step. */
export interface Finding extends Attribution {
  /** 1-based. */
  readonly step: number;
  readonly side: Side | null;
  /** The Empire's, after the step, given both players' secrets. */
  readonly winProbability: number;
  /** Null for a step with fewer than two legal moves. */
  readonly grade: Grade | null;
  /** Set if advice was requested and the move is not sound. */
  readonly advice?: Advice;
}
