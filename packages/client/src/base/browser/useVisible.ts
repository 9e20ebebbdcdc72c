import { useSyncExternalStore } from 'react';

function subscribeToVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Whether the document is visible. */
export const useVisible = (): boolean => useSyncExternalStore(subscribeToVisibility, () => !document.hidden);
