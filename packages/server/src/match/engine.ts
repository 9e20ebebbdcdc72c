/** The server's only adapter to boardgame.io. */
import {
  getEngine,
  type EngineState,
  type GameState,
  type Move,
  type RecordedEvent,
  type Side,
} from '@evr/game';
import { requireRules } from './rules.ts';

/** Caches boardgame.io's state for the game states in memory, so that a move need not initialize it again. */
const engineStates = new WeakMap<GameState, EngineState>();

/** Applies a legal move with the boardgame.io reducer for `rulesVersion`. `before` is not modified. */
export function reduceMove(
  rulesVersion: number,
  before: GameState,
  { side, move, entropy }: { side: Side; move: Move; entropy?: string },
): { state: GameState; events: readonly RecordedEvent[] } {
  const engine = getEngine(requireRules(rulesVersion));
  const after = engine.dispatch(engineStates.get(before) ?? engine.start(before), side, move, entropy);
  engineStates.delete(before);
  engineStates.set(after.G.state, after);
  return after.G;
}
