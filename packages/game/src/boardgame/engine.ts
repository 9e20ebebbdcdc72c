/** Runs matches through boardgame.io's reducer, without a transport. */
import type { State } from 'boardgame.io';
import { CreateGameReducer, InitializeGame, ProcessGameConfig } from '#boardgame/internal';
import type { Transition } from '../rules/apply.ts';
import { DEFAULT_OPTIONS, type GameState } from '../state.ts';
import type { Move, Side } from '../types.ts';
import { type Rules } from '../versions/versions.ts';
import { createGame } from './definition.ts';
import { toPlayerId } from './seats.ts';
import { skipEmptyHooks, skipMoveWrappers } from './hook-optimizations.ts';

/** boardgame.io's state. `G.state` is the game state, and `G.events` holds the events of the last move. */
export type EngineState = State<Transition>;

/** The reducer for one version of the rules. */
export interface Engine {
  /** Initializes from any state: a new match, a stored snapshot or a test position. */
  start(state: GameState): EngineState;
  /** Applies `move` without mutating `before`. Throws if the reducer rejects it. */
  dispatch(before: EngineState, side: Side, move: Move, entropy?: string): EngineState;
}

/** The reducer mutates `_activePlayersNumMoves` in its input, so a retry after a failed write would count twice. */
function copyMoveCounts(state: EngineState): EngineState {
  const { ctx } = state;
  if (!ctx.activePlayers) return state;
  return { ...state, ctx: { ...ctx, _activePlayersNumMoves: { ...ctx._activePlayersNumMoves } } };
}

function createEngine(rules: Rules): Engine {
  // All matches share one definition, because each passes its state as `setupData`.
  const game = ProcessGameConfig(createGame(DEFAULT_OPTIONS, '', rules));
  skipEmptyHooks(game);
  skipMoveWrappers(game);
  const reduce = CreateGameReducer({ game });
  return {
    start: (state) => InitializeGame({ game, numPlayers: 2, setupData: state }),
    dispatch(before, side, move, entropy) {
      const payload = {
        type: move.type,
        args: [move, entropy],
        playerID: toPlayerId(side),
        credentials: undefined,
      };
      const after = reduce(copyMoveCounts(before), { type: 'MAKE_MOVE', payload });
      if (after.transients?.error)
        throw new Error(`boardgame.io rejected a move: ${after.transients.error.type}`);
      return after;
    },
  };
}

const engines = new Map<Rules, Engine>();

export function getEngine(rules: Rules): Engine {
  let engine = engines.get(rules);
  if (!engine) engines.set(rules, (engine = createEngine(rules)));
  return engine;
}
