import { useEffect } from 'react';
import { useUser } from '../../api/index.ts';

/** Starts syncing once there is a user, also on pages that read no progress, unless `isDeferred`. */
export function useProgressSync(isDeferred: boolean): void {
  const userId = useUser()?.id;
  useEffect(() => {
    if (userId && !isDeferred)
      import('./current-store.ts').then(({ getCurrentStore }) => getCurrentStore(), console.warn);
  }, [userId, isDeferred]);
}
