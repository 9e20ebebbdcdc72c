/** The boardgame.io game definition. Its phases, turns and stages are derived from the rules' `GameState`. */
import type { Ctx, FnContext, Game, LongFormMove, PhaseConfig, Plugin, StageConfig } from 'boardgame.io';
import { INVALID_MOVE } from '#boardgame/core';
import { eventsFor, type GameEvent } from '../events.ts';
import type { View } from '../knowledge/view.ts';
import type { Transition } from '../rules/apply.ts';
import type { ProposedMove } from '../rules/legal.ts';
import type { GameState } from '../state.ts';
import { SIDES, type MatchOptions, type Move, type Phase } from '../types.ts';
import { getLatestRules, type Rules } from '../versions/versions.ts';
import { toSide, getStages } from './seats.ts';

/** The result of `playerView`: the player's view and the events of the last move. */
export interface PlayerG {
  readonly view: View;
  readonly events: readonly GameEvent[];
}

/**
 * Exposes `G` without its Immer draft, because the rules read plain objects many times faster than proxies. Immer's
 * `original` fails when boardgame.io bundles a different build of Immer.
 */
const plainG: Plugin = {
  name: 'plain',
  fnWrap:
    (method) =>
    (context, ...args: unknown[]) =>
      method({ ...context, plainG: context.G }, ...args),
};

const getGameState = (context: FnContext<Transition>): GameState => (context.plainG as Transition).state;

/** Immer deep-freezes a new `G` unless its root is already frozen. */
const freezeTransition = (G: Transition): Transition => Object.freeze(G);

/** Defines the boardgame.io move named `type`. Its arguments are the move's other fields and the player's entropy. */
function createMoveConfig(rules: Rules, type: Move['type']): LongFormMove<Transition> {
  return {
    // A client holds only a view, so it cannot run the move optimistically.
    client: false,
    redact: true,
    ignoreStaleStateID: type === 'characters' || type === 'strategy',
    move(context, details?: Omit<ProposedMove, 'type'>, entropy?: string) {
      const state = getGameState(context);
      const side = toSide(context.playerID);
      const move = side && rules.findLegalMove(state, side, { ...details, type });
      return move ? freezeTransition(rules.apply(state, side, move, { entropy })) : INVALID_MOVE;
    },
  };
}

const getPlayOrderIndex = ({ G }: { G: Transition }): number => SIDES.indexOf(G.state.turn ?? 'empire');

type Moves = Required<Pick<StageConfig<Transition>, 'moves'>>;
type Turn = NonNullable<PhaseConfig<Transition>['turn']>;

/** True if the turn continues but `ctx.activePlayers` differs from the stages that `state` requires. */
export function areStagesOutdated(state: GameState, ctx: Ctx): boolean {
  if (state.phase !== ctx.phase || (state.turn && SIDES[ctx.playOrderPos] !== state.turn)) return false;
  const stages = getStages(state);
  return stages?.[0] !== ctx.activePlayers?.[0] || stages?.[1] !== ctx.activePlayers?.[1];
}

/** Calls `setActivePlayers` only on a change, because boardgame.io captures a stack trace for every event. */
const syncStages: Turn['onBegin'] = (context) => {
  const state = getGameState(context);
  if (areStagesOutdated(state, context.ctx))
    context.events.setActivePlayers({ value: getStages(state) ?? {} });
};

function createPhaseConfig(
  name: Phase,
  stages: Turn['stages'],
  turnMoves: Moves = { moves: {} },
): PhaseConfig<Transition> {
  return {
    ...turnMoves,
    start: name === 'setup',
    endIf: ({ G }) => G.state.phase !== name,
    next: ({ G }) => G.state.phase,
    turn: {
      stages,
      order: { first: getPlayOrderIndex, next: getPlayOrderIndex },
      endIf: ({ G, ctx }) => getPlayOrderIndex({ G }) !== ctx.playOrderPos,
      onBegin: syncStages,
      onMove: syncStages,
    },
  };
}

/**
 * Creates the game definition for one match. `options` and `seed` are parameters because `Local()` passes no
 * `setupData`. If `setupData` is given, it is the state to resume from.
 */
export function createGame(
  options: MatchOptions,
  seed: string,
  rules: Rules = getLatestRules(),
): Game<Transition, Record<string, unknown>, GameState> {
  const createMoveMap = (...types: Move['type'][]): Moves => ({
    moves: Object.fromEntries(types.map((type) => [type, createMoveConfig(rules, type)])),
  });
  return {
    name: 'empire-vs-rebellion',
    minPlayers: 2,
    maxPlayers: 2,
    disableUndo: true,
    plugins: [plainG],
    // No client may send an event such as `endGame`.
    events: {
      endGame: false,
      endPhase: false,
      endTurn: false,
      setPhase: false,
      endStage: false,
      setStage: false,
      pass: false,
      setActivePlayers: false,
    },
    setup: (_context, state) =>
      freezeTransition({ state: state ?? rules.createInitialState(options, seed), events: [] }),
    phases: {
      setup: createPhaseConfig('setup', { characters: createMoveMap('characters') }),
      planning: createPhaseConfig('planning', { strategy: createMoveMap('strategy') }),
      clash: createPhaseConfig(
        'clash',
        { choose: createMoveMap('choose'), strategy: createMoveMap('strategy') },
        createMoveMap('play', 'use', 'ready', 'pass'),
      ),
      dominance: createPhaseConfig('dominance', { choose: createMoveMap('choose') }),
    },
    endIf: ({ G }) => G.state.result ?? undefined,
    playerView({ G, playerID }): PlayerG {
      const viewer = toSide(playerID) ?? 'spectator';
      return { view: rules.viewFor(G.state, viewer), events: eventsFor(G.events, viewer) };
    },
    ai: {
      enumerate(G: Transition | PlayerG, _ctx, playerID) {
        const side = toSide(playerID);
        const moves = side ? rules.legalMoves('view' in G ? G.view : G.state, side) : [];
        return moves.map((move) => ({ move: move.type, args: [move] }));
      },
    },
  };
}
