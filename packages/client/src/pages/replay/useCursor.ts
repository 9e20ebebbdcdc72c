import { useCallback, useEffect, useState } from 'react';
import { findNextRoundStart, findPreviousRoundStart, type Timeline } from './position/timeline.ts';

/** The delay between moves during playback. */
const PAUSE_MS = 650;

export interface Cursor {
  readonly position: number;
  /** Incremented on each jump, which the table renders without animation. */
  readonly cut: number;
  readonly playing: boolean;
  /** Whether the table has finished animating to `position`. */
  readonly settled: boolean;
  jumpTo(position: number): void;
  stepBy(moves: 1 | -1): void;
  stepByRound(rounds: 1 | -1): void;
  togglePlay(): void;
  pause(): void;
  /** Called when the table has finished animating. */
  markSettled(): void;
}

/** The current position in a replay, with navigation and playback controls. */
export function useCursor(timeline: Timeline, initialPosition: number): Cursor {
  const { last } = timeline;
  const [state, setState] = useState({ position: initialPosition, cut: 0, playing: false, settled: true });
  const { position, cut, playing, settled } = state;

  useEffect(() => {
    if (!playing || !settled) return;
    const next = { position: position + 1, cut, playing: position + 1 < last, settled: false };
    const timer = setTimeout(() => setState(next), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [playing, settled, position, cut, last]);

  function seekTo(getTarget: (from: number) => number, animated = false): void {
    setState((current) => {
      const to = Math.max(0, Math.min(last, getTarget(current.position)));
      if (to === current.position) return { ...current, playing: false };
      // A step during an animation jumps to its position instead of queuing another animation.
      const shouldAnimate = animated && current.settled;
      return {
        position: to,
        cut: current.cut + Number(!shouldAnimate),
        playing: false,
        settled: !shouldAnimate,
      };
    });
  }

  return {
    position,
    cut,
    playing,
    settled,
    jumpTo: (to) => seekTo(() => to),
    stepBy: (moves) => seekTo((from) => from + moves, moves > 0),
    stepByRound: (rounds) =>
      seekTo((from) => (rounds > 0 ? findNextRoundStart : findPreviousRoundStart)(timeline, from)),
    togglePlay() {
      if (position === last) seekTo(() => 0);
      setState((current) => ({ ...current, playing: !current.playing && last > 0 }));
    },
    pause: () => setState((current) => ({ ...current, playing: false })),
    markSettled: useCallback(
      () => setState((current) => (current.settled ? current : { ...current, settled: true })),
      [],
    ),
  };
}
