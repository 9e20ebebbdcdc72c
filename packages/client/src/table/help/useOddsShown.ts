import { usePreference } from '../../base/browser/preferences.ts';

export const useOddsShown = (): [boolean, (shown: boolean) => void] => usePreference<boolean>('odds', true);
