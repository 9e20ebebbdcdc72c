import { usePreference } from '../../base/browser/preferences.ts';

/** The number of completed lessons, stored as a preference. */
export const useSavedProgress = (): [number, (lessons: number) => void] =>
  usePreference('tutorialLessons', 0);
