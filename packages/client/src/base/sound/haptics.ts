import { readPreference, usePreference } from '../browser/preferences.ts';

/** Alternating vibration and pause durations, in milliseconds. */
export type VibrationPattern = readonly number[];

/** Desktop browsers also define `navigator.vibrate`, and iOS does not. */
export const canVibrate = (): boolean => 'vibrate' in navigator && navigator.maxTouchPoints > 0;

export const useHaptics = (): [on: boolean, setOn: (on: boolean) => void] =>
  usePreference<boolean>('haptics', true);

export function playVibration(pattern: VibrationPattern): void {
  // Before the first user activation the browser rejects the call and logs an error.
  const allowed = navigator.userActivation?.hasBeenActive ?? true;
  if (allowed && canVibrate() && readPreference<boolean>('haptics', true)) navigator.vibrate([...pattern]);
}
