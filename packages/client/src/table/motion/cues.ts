/** Maps a playback step to its animations. Positions are the `data-anchor` values of elements on the table. */
import { isCharacter, type CardId, type Side, type View } from '@evr/game';
import type { Cue, Playback } from '../playback/queue.ts';

export interface Flight {
  /** A card id, or null for a face-down card. */
  readonly card: CardId | null;
  readonly side: Side;
  readonly from: string;
  readonly to: string;
}

export interface AnimationPlan {
  /**
   * An element that appears: its anchor, the anchor that it moves from and, if it flips, the anchor of the card back
   * to clone.
   */
  readonly arrival?: { readonly anchor: string; readonly from: string; readonly backFrom?: string };
  /** Cards that move to a pile. */
  readonly flights?: readonly Flight[];
  /** Anchor of the power's target. */
  readonly target?: string;
}

/** `before` is the view before the step was applied. */
export function planAnimations({ event, stage }: Cue, before: View): AnimationPlan {
  if (stage === 'award') return { arrival: { anchor: 'prize', from: 'event' } };
  if (event.type === 'tableCleared') {
    const flights = (['empire', 'rebels'] as const).flatMap((side) =>
      before.sides[side].inPlay.map(({ id }) => ({ card: id, side, from: id, to: `${side}-discard` })),
    );
    return { flights };
  }
  if (!('side' in event)) return {};
  const { side } = event;
  const planFlight = (card: CardId | undefined, from: string, to: string): AnimationPlan => {
    const source = from === 'play' && card ? card : `${side}-${from}`;
    return { flights: [{ card: card ?? null, side, from: source, to: `${side}-${to}` }], target: source };
  };
  switch (event.type) {
    case 'played':
      return {
        arrival: {
          anchor: event.card,
          from: `${side}-${event.from}`,
          backFrom: event.from === 'discard' ? undefined : `${side}-deck`,
        },
        target: event.card,
      };
    case 'balanceMoved':
      return {
        arrival: { anchor: `${side}-balance`, from: before.balance ? `${before.balance}-balance` : 'event' },
      };
    case 'discarded':
      return planFlight(event.card, event.from, 'discard');
    case 'retired':
      return planFlight(event.card, event.from, 'reserve');
    case 'stacked':
      return planFlight(event.card, 'discard', 'deck');
    case 'recruited':
      return planFlight(event.card, 'reserve', 'deck');
    case 'refilled':
      return planFlight(undefined, 'discard', 'deck');
    case 'exhausted':
      return { target: event.card };
    case 'searched':
      return { target: `${side}-deck` };
    case 'influence':
      return { target: `${side}-influence` };
    case 'strategyDiscarded':
      return { target: `${side}-strategy` };
    default:
      return {};
  }
}

/** The character whose power is used in the current step. Null if there is none, or if the power fizzles. */
export function getFeaturedCharacter({ cue, queue }: Playback): CardId | null {
  if (cue?.event.type !== 'used' || queue[0]?.event.type === 'fizzled') return null;
  return isCharacter(cue.event.card) ? cue.event.card : null;
}
