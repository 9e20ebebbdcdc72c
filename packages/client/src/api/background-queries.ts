/** Pauses the queries that no first screen depends on, because each response would render a loading table again. */
import { createStore, useStore } from '../base/browser/store.ts';

const MAX_PAUSE_MS = 3_000;

const isEnabledStore = createStore(true);

export const resumeBackgroundQueries = (): void => isEnabledStore.set(true);

export function pauseBackgroundQueries(): void {
  isEnabledStore.set(false);
  setTimeout(resumeBackgroundQueries, MAX_PAUSE_MS);
}

export const useBackgroundQueriesEnabled = (): boolean => useStore(isEnabledStore);
