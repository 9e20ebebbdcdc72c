import { useMemo } from 'react';
import { useLocation } from 'wouter';
import { getMatchPath } from '../../base/browser/urls.ts';
import { useUser } from '../../api/index.ts';
import { createEntries, isWaiting, type Entry } from './entries.ts';
import { omitMutedChats, useMutedIds } from './muted-chats.ts';
import { useInbox } from './state.ts';

/** The inbox's entries, excluding the match whose page is open. */
export function useEntries(): Entry[] {
  const state = useInbox();
  const userId = useUser()?.id;
  const [mutedIds] = useMutedIds();
  const [path] = useLocation();
  return useMemo(
    () =>
      createEntries(omitMutedChats(state, mutedIds), userId).filter(
        (entry) => !('match' in entry && getMatchPath(entry.match.id) === path),
      ),
    [state, mutedIds, userId, path],
  );
}

export const useWaitingCount = (): number => useEntries().filter(isWaiting).length;
