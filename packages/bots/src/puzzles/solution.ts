/** A puzzle played to the end of its round with the best moves on both sides. */
import { assertDefined, type Side } from '@evr/game';
import { findBestIndex, findDefenceIndex, gradeMoves, type GradedMove } from './grading.ts';
import { applyMoveAt, getClashMover, type Position } from './puzzle.ts';

/** One of the player's decisions, with every legal move graded. */
export interface Decision {
  readonly position: Position;
  readonly moves: readonly GradedMove[];
  readonly chosen: GradedMove;
}

/** Plays the opponent's moves until the player is asked or the Clash is over. */
export function playDefence(from: Position, player: Side): Position {
  let position = from;
  while (![null, player].includes(getClashMover(position)))
    position = applyMoveAt(position, findDefenceIndex(position.state, player));
  return position;
}

/** Yields the player's decisions lazily, so a caller that stops early skips the remaining search. */
export function* generateSolution(start: Position): Generator<Decision> {
  const player = assertDefined(getClashMover(start), 'a Clash');
  let position = start;
  while (getClashMover(position)) {
    const moves = gradeMoves(position.state, player);
    const index = findBestIndex(moves);
    yield { position, moves, chosen: assertDefined(moves[index], 'a best move') };
    position = playDefence(applyMoveAt(position, index), player);
  }
}
