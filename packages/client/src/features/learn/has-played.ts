/** Whether a match has been played in this browser, which selects the home page's primary action. */
import { readPreference, writePreference } from '../../base/browser/preferences.ts';

const KEY = 'hasPlayed';

export const hasPlayed = (): boolean => readPreference(KEY, false);

export function markAsPlayed(): void {
  if (!hasPlayed()) writePreference(KEY, true);
}
