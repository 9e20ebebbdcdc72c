import { useState } from 'react';
import { usePreference } from '../../base/browser/preferences.ts';
import { isNotifying, NOTIFY_PREFERENCE } from './permission.ts';
import { syncSubscription } from './subscription.ts';

interface NotifySwitchState {
  on: boolean;
  /** True if the last permission request was denied. */
  denied: boolean;
  /** Must be called from a user gesture, which the permission prompt requires. */
  setEnabled: (on: boolean) => Promise<void>;
}

export function useNotifySwitch(): NotifySwitchState {
  const [preferred, setPreferred] = usePreference(NOTIFY_PREFERENCE, false);
  const [lastPermission, setLastPermission] = useState<NotificationPermission>();

  async function setEnabled(on: boolean): Promise<void> {
    const permission =
      on && Notification.permission !== 'granted' ? await Notification.requestPermission() : 'granted';
    setLastPermission(permission);
    setPreferred(on && permission === 'granted');
    // The permission was revoked and granted again. The preference is unchanged, so its effect does not rerun.
    if (on && preferred) await syncSubscription();
  }

  return { on: preferred && isNotifying(), denied: lastPermission === 'denied', setEnabled };
}
