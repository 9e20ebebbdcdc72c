import { advanceAll, createInitialView, type GameEvent, type MatchOptions, type View } from '@evr/game';
import { useEffect, useState } from 'react';

const MOVE_DELAY_MS = 1800;
/** Used while more than one round is waiting to be shown. */
const CATCH_UP_DELAY_MS = 900;
const VERDICT_DELAY_MS = 7000;

export interface DelayedPlayback {
  view: View;
  events: readonly GameEvent[];
}

/** Playback pauses after these events. */
const isPause = ({ type }: GameEvent): boolean =>
  ['turn', 'strategyPicked', 'choiceAsked', 'roundStarted', 'roundDecided'].includes(type);

/** Reveals `available` one move at a time. It starts at the last complete round. `available` may only grow. */
export function useDelayedPlayback(options: MatchOptions, available: readonly GameEvent[]): DelayedPlayback {
  const [playback, setPlayback] = useState<DelayedPlayback>(() => {
    const events = available.slice(
      0,
      available.slice(0, -1).findLastIndex(({ type }) => type === 'roundStarted') + 1,
    );
    return { events, view: advanceAll(createInitialView(options, 'spectator'), events) };
  });

  useEffect(() => {
    const pending = available.slice(playback.events.length);
    if (pending.length === 0) return;
    const step = pending.slice(0, pending.findIndex(isPause) + 1 || undefined);
    const isBehind = pending.filter(({ type }) => type === 'roundDecided').length > 1;
    const moveDelayMs = isBehind ? CATCH_UP_DELAY_MS : MOVE_DELAY_MS;
    const timer = setTimeout(
      () => setPlayback({ events: [...playback.events, ...step], view: advanceAll(playback.view, step) }),
      playback.events.at(-1)?.type === 'roundDecided' ? VERDICT_DELAY_MS : moveDelayMs,
    );
    return () => clearTimeout(timer);
  }, [available, playback]);

  return playback;
}
