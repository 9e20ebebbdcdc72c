/**
 * boardgame.io runs every hook through Immer and all plugins, even one that the game does not define. These
 * replacements skip that work. `definition.test.ts` checks that the resulting states are equal.
 */
import type { Ctx, Game, LongFormMove, State } from 'boardgame.io';
import type { ProcessGameConfig } from '#boardgame/internal';
import type { Transition } from '../rules/apply.ts';
import { areStagesOutdated } from './definition.ts';

type Hook<S> = (state: S) => Transition | undefined;

const returnUnchanged: Hook<State<Transition>> = ({ G }) => G;

/** The part of the events plugin's API that its wrapper uses. It rejects an event that no hook has claimed. */
interface EventsApi {
  _private: { updateTurnContext(ctx: Ctx, method: 'TURN_ON_BEGIN' | 'TURN_ON_MOVE'): void };
}

/** Calls the definition's hook without an Immer draft, and only if it has work to do. */
function skipUnlessStagesChanged(
  syncStages: ((context: never) => unknown) | undefined,
  method: 'TURN_ON_BEGIN' | 'TURN_ON_MOVE',
): Hook<State<Transition>> {
  return ({ G, ctx, plugins }) => {
    if (!areStagesOutdated(G.state, ctx)) return G;
    const events = plugins.events?.api as EventsApi;
    events._private.updateTurnContext(ctx, method);
    // boardgame.io creates an `Error` for each event, and capturing its stack trace costs more than the rules do.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
      syncStages?.({ plainG: G, ctx, events } as never);
      return G;
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
  };
}

/** Mutates a definition returned by `ProcessGameConfig`. */
export function skipEmptyHooks({ phases = {} }: Game<Transition>): void {
  for (const phase of Object.values(phases)) {
    const { turn } = phase;
    if (!turn) continue;
    // Both `endIf`s read only `G` and `ctx`, which a state has too.
    phase.wrapped = {
      ...phase.wrapped,
      endIf: phase.endIf as never,
      onBegin: returnUnchanged,
      onEnd: returnUnchanged,
    };
    turn.wrapped = {
      endIf: turn.endIf as never,
      onEnd: returnUnchanged,
      onBegin: skipUnlessStagesChanged(turn.onBegin, 'TURN_ON_BEGIN'),
      onMove: skipUnlessStagesChanged(turn.onMove, 'TURN_ON_MOVE'),
    };
  }
}

/**
 * Mutates a definition returned by `ProcessGameConfig`, so that the reducer calls a move without composing the plugins'
 * wrappers first. A move reads only `plainG` and `playerID`, and returns a new `G`, so it needs no Immer draft.
 */
export function skipMoveWrappers(game: ReturnType<typeof ProcessGameConfig>): void {
  game.processMove = ({ G, ctx }, { type, playerID, args }) => {
    const { move } = game.flow.getMove(ctx, type, playerID) as LongFormMove<Transition>;
    // boardgame.io declares that `processMove` returns a state, but the reducer expects `G`.
    return move({ plainG: G, playerID } as never, ...(args as unknown[])) as never;
  };
  // The reducer creates a function for each listed event on every move.
  game.flow.eventNames = ['setActivePlayers'];
}
