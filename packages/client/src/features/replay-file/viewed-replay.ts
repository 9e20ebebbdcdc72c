import type { GameState, RecordedEvent } from '@evr/game';
import type { Replay } from '@evr/protocol';

/** A replay, optionally with a custom start position. One with `start` cannot be saved as a replay file. */
export interface ViewedReplay extends Replay {
  /** The state before the first step, if that is not a match's beginning. */
  readonly start?: GameState;
  /** The events that led to `start`, for the log. */
  readonly past?: readonly RecordedEvent[];
}
