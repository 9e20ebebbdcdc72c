import type { Move } from '@evr/game';
import { useEffect, useEffectEvent } from 'react';

export interface AutoMove {
  readonly move: Move;
  readonly reason: keyof typeof DELAY_MS;
}

/** `confirm` must match the countdown in dock.css. */
const DELAY_MS = { followUp: 0, queuedPass: 700, forced: 700, confirm: 2000 };

/** Calls `submit` once `autoMove` has stayed the same for its delay, so that any other input cancels it. */
export function useAutoMove(autoMove: AutoMove | null, questionKey: string, submit: () => void): void {
  const handleTimeout = useEffectEvent(submit);
  const delay = autoMove && DELAY_MS[autoMove.reason];
  const moveKey = JSON.stringify(autoMove);
  useEffect(() => {
    if (delay === null) return;
    const timer = setTimeout(handleTimeout, delay);
    return () => clearTimeout(timer);
  }, [delay, moveKey, questionKey]);
}
