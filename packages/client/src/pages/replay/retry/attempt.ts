/** One attempt at a decision from a replay. Each move is graded, until the turn ends or a hidden card is revealed. */
import {
  apply,
  eventsFor,
  isSameMove,
  viewFor,
  type GameEvent,
  type GameState,
  type Move,
  type Side,
} from '@evr/game';
import type { AdviceRequest, AdviceResponse, Advisor } from '../../../features/advisor/index.ts';

export interface Attempt {
  readonly state: GameState;
  readonly history: readonly GameEvent[];
  /** The moves of this attempt so far. */
  readonly moves: readonly Move[];
}

export type Outcome =
  /** The move was correct, and its power requires a target. */
  | { readonly kind: 'goesOn'; readonly attempt: Attempt }
  | { readonly kind: 'right' | 'wrong' | 'same'; readonly response: AdviceResponse };

export const toAdviceRequest = ({ state, history }: Attempt, side: Side): AdviceRequest => ({
  side,
  view: viewFor(state, side),
  history,
});

/** Returns the attempt at the turn's next decision, or null if there is none or it depends on a resampled card. */
function continueAttempt(attempt: Attempt, side: Side, move: Move): Attempt | null {
  const { state, events } = apply(attempt.state, side, move);
  const visibleEvents = eventsFor(events, side);
  const revealsHiddenCard = visibleEvents.some(
    (event) =>
      event.type === 'topSeen' || event.type === 'searched' || ('from' in event && event.from === 'deck'),
  );
  const sameTurn =
    (move.type === 'use' || move.type === 'choose') && state.phase === 'clash' && state.choice?.side === side;
  return sameTurn && !revealsHiddenCard && !state.choice?.shown
    ? { state, history: [...attempt.history, ...visibleEvents], moves: [...attempt.moves, move] }
    : null;
}

/** `played` is the mistake that was made in the match. */
export async function tryMove(
  advisor: Pick<Advisor, 'requestAdvice'>,
  attempt: Attempt,
  { side, played, move }: { side: Side; played: Move; move: Move },
): Promise<Outcome> {
  const response = await advisor.requestAdvice({ ...toAdviceRequest(attempt, side), move });
  if (attempt.moves.length === 0 && isSameMove(move, played)) return { kind: 'same', response };
  if (response.cost > 0) return { kind: 'wrong', response };
  const next = continueAttempt(attempt, side, move);
  return next ? { kind: 'goesOn', attempt: next } : { kind: 'right', response };
}
