import { useEffect, useState } from 'react';
import { useVisible } from './useVisible.ts';

/**
 * Keeps the screen on while `enabled`. iOS grants a wake lock only after a tap, and the system may release one at
 * any time, so every click requests it again until it is held.
 * Returns true if it was refused even after a click, as it is in power saving mode.
 */
export function useWakeLock(enabled: boolean): boolean {
  // A browser releases the lock of a hidden page.
  const isActive = useVisible() && enabled && 'wakeLock' in navigator;
  const [isRefused, setRefused] = useState(false);

  useEffect(() => {
    if (!isActive) return;
    let sentinel: WakeLockSentinel | undefined;
    let isCancelled = false;

    async function requestLock(click?: Event): Promise<void> {
      if (sentinel && !sentinel.released) return;
      try {
        const granted = await navigator.wakeLock.request('screen');
        if (isCancelled || (sentinel && !sentinel.released)) return await granted.release();
        sentinel = granted;
        setRefused(false);
      } catch (error) {
        console.warn('The wake lock request failed:', error);
        if (click) setRefused(true);
      }
    }

    const handleClick = (event: Event): void => void requestLock(event);
    void requestLock();
    addEventListener('click', handleClick, true);
    return () => {
      isCancelled = true;
      removeEventListener('click', handleClick, true);
      void sentinel?.release();
    };
  }, [isActive]);

  return isActive && isRefused;
}
