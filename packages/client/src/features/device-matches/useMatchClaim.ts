import { useEffect } from 'react';
import { useUser } from '../../api/index.ts';
import { claimSavedMatches } from './storage.ts';

/** Runs `claimSavedMatches` on load and on each sign-in, also on pages that read no saved match. */
export function useMatchClaim(): void {
  const user = useUser();
  useEffect(claimSavedMatches, [user?.id, user?.kind]);
}
