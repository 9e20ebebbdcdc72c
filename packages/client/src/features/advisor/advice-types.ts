import type { Advice } from '@evr/bots/coach';
import type { GameEvent, Move, Side, View } from '@evr/game';

/** The advisor's only input: one seat's `view` and `history`, and optionally a `move` to grade. */
export interface AdviceRequest {
  readonly side: Side;
  readonly view: View;
  readonly history: readonly GameEvent[];
  readonly move?: Move;
}

export interface AdviceResponse {
  /** The best complete turn, with its reasons. */
  readonly best: Advice;
  /** Win probability lost by the request's `move`, from 0 to 1. It is 0 for a sound move. */
  readonly cost: number;
}
