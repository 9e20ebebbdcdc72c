import { isCorrespondence } from '@evr/protocol';
import { useState, type ReactNode } from 'react';
import { createLazyModuleHook } from '../../../base/browser/lazy-module.ts';
import { usePreference } from '../../../base/browser/preferences.ts';
import { useSeatAtRisk } from '../../../features/devices/index.ts';
import { canNotify, isInstallRequired, NOTIFY_PREFERENCE } from '../../../features/notifications/index.ts';
import type { KnownMatch } from '../network/match-state.ts';

const useAdviceModule = createLazyModuleHook(() => import('./SeatAdvice.tsx'));

/**
 * Returns a banner that warns of blocked storage or, in a correspondence match, offers notifications until declined.
 * `isIdle` is true when no match awaits the player's move, so that the offer never competes with "Next match".
 */
export function useSeatAdvice({ you, status, settings }: KnownMatch, isIdle: boolean): ReactNode {
  const [warned, setWarned] = useState(false);
  const [declined, setDeclined] = usePreference('notifyDeclined', false);
  const [enabled] = usePreference(NOTIFY_PREFERENCE, false);
  const [possible] = useState(
    () => isInstallRequired() || (canNotify() && Notification.permission !== 'denied'),
  );
  const warn = useSeatAtRisk() && !warned;
  const offer = isCorrespondence(settings.clock) && isIdle && possible && !enabled && !declined;
  const shown = you !== null && status === 'running' && (warn || offer);
  const adviceModule = useAdviceModule(shown);
  if (!shown || typeof adviceModule === 'string') return undefined;
  return (
    <adviceModule.SeatAdvice
      topic={warn ? 'storage' : 'notifications'}
      onClose={() => (warn ? setWarned : setDeclined)(true)}
    />
  );
}
