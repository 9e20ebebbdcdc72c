/** The replay file shown at `/replay`. It is saved in sessionStorage to survive a reload. */
import type { Replay } from '@evr/protocol';

const KEY = 'evr.openedReplay';

let opened: Replay | undefined;

export function saveOpenedReplay(replay: Replay): void {
  opened = replay;
  try {
    // Removed first, so that a reload does not show the previous replay if this one exceeds the quota.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(replay));
  } catch {
    // The replay remains in `opened` until the page is reloaded.
  }
}

/** Returns unvalidated data, which another release may have stored. */
export function loadOpenedReplay(): unknown {
  try {
    return opened ?? JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}
