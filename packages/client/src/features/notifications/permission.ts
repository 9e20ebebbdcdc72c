/** Browser support for notifications, and the user's preference. */
import { readPreference } from '../../base/browser/preferences.ts';

export const NOTIFY_PREFERENCE = 'notifyOnTurn';

/** An insecure origin may define `Notification`, but is never granted the permission. */
export const canNotify = (): boolean => isSecureContext && 'Notification' in window;

/**
 * iOS and iPadOS support notifications only in an installed app. They are detected by `navigator.standalone` and
 * touch support.
 */
export const isInstallRequired = (): boolean =>
  isSecureContext &&
  !canNotify() &&
  'standalone' in navigator &&
  !navigator.standalone &&
  navigator.maxTouchPoints > 0;

export const isNotifying = (): boolean =>
  readPreference(NOTIFY_PREFERENCE, false) && canNotify() && Notification.permission === 'granted';
