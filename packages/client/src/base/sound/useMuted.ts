import { readPreference, usePreference } from '../browser/preferences.ts';

export const isMuted = (): boolean => readPreference<boolean>('muted', false);

export const useMuted = (): [muted: boolean, setMuted: (muted: boolean) => void] =>
  usePreference<boolean>('muted', false);
