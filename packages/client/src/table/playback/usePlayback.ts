import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useVisible } from '../../base/browser/useVisible.ts';
import type { TableProps } from '../props.ts';
import { readSeenCount, rewindFeed, writeSeenCount } from './catch-up.ts';
import {
  createCatchUp,
  isSettled,
  getNextStepDelay,
  receiveFeed,
  skipPlayback,
  createPlayback,
  advancePlayback,
  type Feed,
  type Pace,
  type Playback,
} from './queue.ts';
import { useAutoContinue, useTempo } from './settings.ts';

/** Plays the new events of `feed` one step at a time. Returns the playback state and a function that skips ahead. */
export function usePlayback(feed: Feed, pace: Pace, catchUp: TableProps['catchUp']): [Playback, () => void] {
  const [stored, setPlayback] = useState(() => {
    const seenCount = catchUp && readSeenCount(catchUp.matchId);
    return seenCount !== undefined || catchUp?.isSlow
      ? createCatchUp(rewindFeed(feed, seenCount), feed)
      : createPlayback(feed);
  });
  const { view, events, viewer, cut } = stored.feed;
  const stale = view !== feed.view || events !== feed.events || viewer !== feed.viewer || cut !== feed.cut;
  const isVisible = useVisible();
  const isPaused = !isVisible && Boolean(catchUp?.isSlow);
  let playback = stale ? receiveFeed(stored, feed) : stored;
  if (isPaused && playback.queue.length > 0 && !playback.isCatchingUp)
    playback = { ...playback, isCatchingUp: true };
  if (playback !== stored) setPlayback(playback);

  const { cue, appliedEventCount } = playback;
  const steppedAt = useRef(0);
  useLayoutEffect(() => {
    steppedAt.current = performance.now();
  }, [cue, isPaused]);

  const seenMatchId = isVisible && isSettled(playback) ? catchUp?.matchId : undefined;
  useEffect(() => {
    if (seenMatchId) writeSeenCount(seenMatchId, appliedEventCount);
  }, [seenMatchId, appliedEventCount]);

  const tempo = useTempo();
  const [autoContinue] = useAutoContinue();
  const delay = isPaused ? null : getNextStepDelay(playback, { ...pace, autoContinue });
  useEffect(() => {
    if (delay === null) return;
    // A skip may already have advanced the state.
    const handleTimeout = (): void =>
      setPlayback((current) =>
        current.cue === cue && current.appliedEventCount === appliedEventCount
          ? advancePlayback(current)
          : current,
      );
    const timer = setTimeout(handleTimeout, steppedAt.current + delay * tempo - performance.now());
    return () => clearTimeout(timer);
  }, [delay, tempo, cue, appliedEventCount]);

  return [playback, useCallback(() => setPlayback(skipPlayback), [])];
}
