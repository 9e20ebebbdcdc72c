import { advanceAll, createInitialView, eventsFor, mapSides, viewFor } from '@evr/game';
import type { BySide, RecordedEvent, View, Viewer } from '@evr/game';
import type { InformationState } from '../beliefs/information-state.ts';
import type { MatchRecord } from './findings.ts';

/** One position of a match: each seat's information state, and the view with both seats' secrets. */
export interface Perspectives {
  readonly seats: BySide<InformationState>;
  readonly open: View;
}

/** `maxWork` caps every search of the coach. */
export function createPerspectives(
  { options, start }: Omit<MatchRecord, 'steps'>,
  maxWork = Infinity,
): Perspectives {
  const createView = (viewer: Viewer): View =>
    start ? viewFor(start, viewer) : createInitialView(options, viewer);
  return {
    seats: mapSides((side) => ({
      side,
      view: createView(side),
      history: [],
      memory: {},
      budget: { work: maxWork },
    })),
    open: createView('open'),
  };
}

export function observeEvents(seat: InformationState, events: readonly RecordedEvent[]): InformationState {
  const visible = eventsFor(events, seat.side);
  return { ...seat, view: advanceAll(seat.view, visible), history: [...seat.history, ...visible] };
}

export const advancePerspectives = (
  { seats, open }: Perspectives,
  events: readonly RecordedEvent[],
): Perspectives => ({
  seats: mapSides((side) => observeEvents(seats[side], events)),
  open: advanceAll(open, eventsFor(events, 'open')),
});

export const capWork = ({ budget }: InformationState, work: number): number =>
  Math.min(work, budget?.work ?? Infinity);
