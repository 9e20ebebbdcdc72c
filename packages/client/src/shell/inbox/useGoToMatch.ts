import { useLocation } from 'wouter';
import { getBasePath, getMatchPath } from '../../base/browser/urls.ts';
import { findMatchAtPath } from './auto-navigation.ts';
import { isRunningLive } from './entries.ts';
import { getInbox } from './state.ts';

/** Returns a function that navigates to a match, unless its page or another live match is already open. */
export function useGoToMatch(): (id: string | null) => void {
  const [, navigate] = useLocation();
  return (id) => {
    const path = location.pathname.slice(getBasePath().length);
    const table = findMatchAtPath(getInbox(), path);
    if (id && path !== getMatchPath(id) && !(table && isRunningLive(table))) navigate(getMatchPath(id));
  };
}
