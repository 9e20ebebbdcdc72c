/** Finds the refutation of a move, independent of the deck order. */
import { eventsFor, legalMoves, getOpponent, type GameEvent, type Move, type Side } from '@evr/game';
import { findBestIndex, findDefenceIndex, gradeMoves } from './grading.ts';
import { applyMoveAt, getClashMover, type Position } from './puzzle.ts';

export type Verdict = Extract<GameEvent, { type: 'roundDecided' }>;

/** The opponent's reply with its choices, and the round's result if the reply ends it. */
export interface Refutation {
  readonly reply: readonly Move[];
  readonly verdict: Verdict | undefined;
}

const SHALLOW_STEPS = 300;

export const listEventsSince = (before: Position, after: Position, viewer: Side): GameEvent[] =>
  eventsFor(after.events.slice(before.events.length), viewer);

export const findVerdict = (events: readonly GameEvent[]): Verdict | undefined =>
  events.find((event) => event.type === 'roundDecided');

const touchesDeck = (event: GameEvent): boolean =>
  event.type === 'searched' || event.type === 'topSeen' || ('from' in event && event.from === 'deck');

/** Returns null if the player's move reveals a card, because the reply then depends on that card. */
export function findRefutation(from: Position, player: Side, index: number): Refutation | null {
  let position = applyMoveAt(from, index);
  while (getClashMover(position) === player && position.state.sides[player].asked?.kind !== 'turn') {
    position = applyMoveAt(position, findBestIndex(gradeMoves(position.state, player, SHALLOW_STEPS)));
  }
  if (listEventsSince(from, position, player).some(touchesDeck)) return null;

  const reply: Move[] = [];
  const opponent = getOpponent(player);
  while (getClashMover(position) === opponent && !listEventsSince(from, position, player).some(touchesDeck)) {
    const replyIndex = findDefenceIndex(position.state, player);
    const move = legalMoves(position.state, opponent)[replyIndex];
    // A new strategy, and what Leia fetches, are the opponent's secrets.
    if (move && move.type !== 'strategy' && position.state.choice?.zone !== 'reserve') reply.push(move);
    position = applyMoveAt(position, replyIndex);
  }
  // If every move loses after the opponent's pass, continue to the round's result.
  const moves =
    getClashMover(position) === player && position.state.passed
      ? gradeMoves(position.state, player, SHALLOW_STEPS)
      : [];
  const pass = moves.findIndex(({ move }) => move.type === 'pass');
  if (pass >= 0 && moves.every(({ upperBound }) => upperBound === 0)) position = applyMoveAt(position, pass);
  return { reply, verdict: findVerdict(listEventsSince(from, position, player)) };
}
