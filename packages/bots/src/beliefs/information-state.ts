import type { GameEvent, Side, View } from '@evr/game';
import type { SearchBudget } from '../search/types.ts';
import type { BeliefTracker } from './tracker.ts';

/**
 * Start with `{}`, and pass the same object for one seat throughout a match. It caches the belief tracker, with the
 * policies that earlier moves were sampled from. A tracker that does not match the history is replaced.
 */
export interface AgentMemory {
  tracker?: BeliefTracker;
}

/** An agent's entire input: one seat's information. */
export interface InformationState {
  readonly side: Side;
  /** The seat's own view. */
  readonly view: View;
  /** The events that led to `view`, as the seat received them. A history that does not lead to it is ignored. */
  readonly history: readonly GameEvent[];
  readonly budget?: SearchBudget;
  readonly memory?: AgentMemory;
}
