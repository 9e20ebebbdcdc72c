import type { Side } from '@evr/game';
import { useEffect, useState } from 'react';

export interface RetryProgress {
  readonly side: Side;
  /** The steps to retry. Never empty. */
  readonly steps: readonly number[];
  /** For each step that is done, whether the player found a good move. */
  readonly found: readonly boolean[];
}

function readProgress(key: string): RetryProgress | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

function writeProgress(key: string, progress: RetryProgress | null): void {
  try {
    if (progress) sessionStorage.setItem(key, JSON.stringify(progress));
    else sessionStorage.removeItem(key);
  } catch {
    // sessionStorage is full or blocked, so a reload restarts the session.
  }
}

/** The retry session's progress for `replayId`. It survives a reload and is cleared on unmount. */
export function useRetryProgress(
  replayId: string,
): [RetryProgress | null, (progress: RetryProgress | null) => void] {
  const key = `evr.retry.${replayId}`;
  const [progress, setProgress] = useState(() => readProgress(key));
  useEffect(() => {
    writeProgress(key, progress);
    return () => writeProgress(key, null);
  }, [key, progress]);
  return [progress, setProgress];
}
