/** One viewer's views of a replay. They are built from the stored events, so any rules version opens. */
import {
  advanceAll,
  eventsFor,
  createInitialView,
  viewFor,
  type GameEvent,
  type View,
  type Viewer,
} from '@evr/game';
import type { ViewedReplay } from '../../../features/replay-file/index.ts';

/** A position is the number of steps applied: 0 is the initial state. */
export interface Timeline {
  readonly last: number;
  /** The position at which each round begins. */
  readonly roundStarts: readonly number[];
  getFrame(position: number): { view: View; events: readonly GameEvent[] };
}

export function createTimeline(
  { options, steps, start: state, past = [] }: Pick<ViewedReplay, 'options' | 'steps' | 'start' | 'past'>,
  viewer: Viewer,
): Timeline {
  const events = eventsFor(past, viewer);
  const start = {
    view: state ? viewFor(state, viewer) : createInitialView(options, viewer),
    eventCount: events.length,
  };
  const frames = [start];
  const roundStarts: number[] = start.view.round > 0 ? [0] : [];
  let { view } = start;
  for (const step of steps) {
    const visibleEvents = eventsFor(step.events, viewer);
    if (visibleEvents.some(({ type }) => type === 'roundStarted')) roundStarts.push(frames.length);
    for (const event of visibleEvents) events.push(event);
    view = advanceAll(view, visibleEvents);
    frames.push({ view, eventCount: events.length });
  }
  return {
    last: steps.length,
    roundStarts,
    getFrame(position) {
      const frame = frames[position] ?? start;
      return { view: frame.view, events: events.slice(0, frame.eventCount) };
    },
  };
}

export const findNextRoundStart = ({ roundStarts, last }: Timeline, position: number): number =>
  roundStarts.find((start) => start > position) ?? last;

export const findPreviousRoundStart = ({ roundStarts }: Timeline, position: number): number =>
  roundStarts.findLast((start) => start < position) ?? 0;
