import { mapSides, SIDES, type Result } from '../types.ts';
import { emitEvent, type Step } from '../table/step.ts';

/** Ends the match at once, and reveals everything that was hidden (H5). */
export function endMatch(step: Step, result: Result): void {
  const { state } = step;
  state.phase = 'over';
  state.result = result;
  state.choice = null;
  state.turn = null;
  for (const side of SIDES) state.sides[side].asked = null;
  const sides = mapSides((side) => {
    const { deck, reserve, strategy } = state.sides[side];
    return { deck, reserve, strategy };
  });
  emitEvent(step, { type: 'ended', result, disclosure: { eventDeck: state.eventDeck, sides } });
}
