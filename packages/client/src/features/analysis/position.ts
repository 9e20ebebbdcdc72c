import { replayToStart } from '@evr/bots/puzzles';
import { createInitialState, type GameState, type RecordedEvent } from '@evr/game';
import type { AnalysisOrigin } from '@evr/protocol';
import { createSetupState } from './setup.ts';

/** A state and its history, from which the engine infers each side's beliefs. */
export interface BoardPosition {
  readonly state: GameState;
  readonly events: readonly RecordedEvent[];
  /** The state before `events`. Undefined if they begin with the match. */
  readonly start?: GameState;
}

export function createOriginPosition(origin: AnalysisOrigin): BoardPosition {
  if (origin.kind === 'puzzle') {
    const { state, events } = replayToStart(origin);
    return { state, events };
  }
  if (origin.kind === 'setup') {
    const state = createSetupState(origin.setup);
    return { state, events: [], start: state };
  }
  const state = createInitialState(origin.options, origin.seed);
  return { state: { ...state, chance: { ...state.chance, entropy: origin.entropy } }, events: [] };
}
