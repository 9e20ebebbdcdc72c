import { getStrategyHand, legalMoves, getOpponent, type GameState, type Move, type Side } from '@evr/game';
import { withSide } from './copy.ts';
import { isKnownTo, createPerspective } from './hidden.ts';
import { MAX_DEPTH } from './keys.ts';
import { getAskedSide, OUT_OF_STEPS, Expectiminimax } from './expectiminimax.ts';

/** Proved bounds on the player's score in the round after a move: 1 for a win, and a half for a draw. */
export interface MoveBounds {
  readonly move: Move;
  /** Holds for every strategy and reply of the opponent. */
  readonly lowerBound: number;
  /** The opponent can enforce this bound with each strategy that they may hold. */
  readonly upperBound: number;
  /** The search depth at which `lowerBound` was found. */
  readonly depth: number;
}

/** The move limit of the search for each bound. It counts steps and not time, so results are device-independent. */
export const PROOF_STEPS = 4000;

/** Iterative deepening, until the score is final or `steps` is exhausted. */
function deepenIteratively(
  search: Expectiminimax,
  state: GameState,
  move: Move,
  steps: number,
  limit: number,
): [number, number] {
  let [best, foundAt] = [0, 0];
  search.steps = steps;
  try {
    for (let depth = 1; depth <= MAX_DEPTH && best < limit - 1e-9; depth += depth < 7 ? 2 : 3) {
      const { value, final } = search.scoreMove(state, move, depth);
      if (value > best + 1e-9) [best, foundAt] = [value, depth];
      if (final) break;
    }
  } catch (error) {
    if (error !== OUT_OF_STEPS) throw error;
  }
  return [best, foundAt];
}

/** Returns one state for each strategy that the opponent may hold, with that strategy revealed. */
function listRevealedStates(state: GameState, player: Side): GameState[] {
  const opponent = getOpponent(player);
  const { strategy, strategyKnownTo } = state.sides[opponent];
  if (!strategy || isKnownTo(player, strategyKnownTo)) return [state];
  return getStrategyHand(state.sides[opponent]).map((item) =>
    withSide(state, opponent, { strategy: item, strategyKnownTo: 'both' }),
  );
}

/** Returns bounds for each legal move of the asked side, in the order of `legalMoves`. */
export function solveMoveBounds(state: GameState, player: Side, steps = PROOF_STEPS): MoveBounds[] {
  const seat = createPerspective(state, player);
  const [ours, theirs] = [new Expectiminimax(seat, player), new Expectiminimax(seat, getOpponent(player))];
  const worlds = listRevealedStates(state, player);
  return legalMoves(state, getAskedSide(state)).map((move) => {
    const [lowerBound, depth] = deepenIteratively(ours, state, move, steps, 1);
    let opponentBound = 1 - lowerBound;
    for (const world of worlds)
      opponentBound = Math.min(
        opponentBound,
        deepenIteratively(theirs, world, move, steps, opponentBound)[0],
      );
    return { move, lowerBound, upperBound: 1 - opponentBound, depth };
  });
}

/** Only the lower bounds, which is enough to see that most positions are no puzzle. */
export function solveLowerBounds(state: GameState, player: Side, steps: number): number[] {
  const search = new Expectiminimax(createPerspective(state, player), player);
  return legalMoves(state, player).map((move) => deepenIteratively(search, state, move, steps, 1)[0]);
}
