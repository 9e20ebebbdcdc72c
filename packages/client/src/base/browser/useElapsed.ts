import { useEffect, useReducer } from 'react';

const TICK_MS = 250;

/**
 * Milliseconds since `since`, a `performance.now()` timestamp. The monotonic clock is unaffected by changes of the
 * system time.
 */
export function useElapsed(since: number, ticking: boolean): number {
  const [, forceRender] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(forceRender, TICK_MS);
    return () => clearInterval(timer);
  }, [ticking]);
  return ticking ? performance.now() - since : 0;
}
