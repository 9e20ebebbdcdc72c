import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { readPreference, writePreference } from '../base/browser/preferences.ts';
import { subscribeToResume } from '../base/browser/resume.ts';
import { useBackgroundQueriesEnabled } from './background-queries.ts';
import { refreshUser, restoreSession } from './identity.ts';
import { queryClient, resynchronize } from './query-client.ts';
import { useUser } from './session.ts';
import { getSocket } from './socket.ts';

const PERSISTENCE_REQUESTED_KEY = 'persistenceRequestedFor';

/** Asks the browser not to evict the site's storage. Once per user, because Firefox shows a prompt. */
function requestPersistentStorage(userId: string): void {
  if (readPreference(PERSISTENCE_REQUESTED_KEY, '') === userId) return;
  writePreference(PERSISTENCE_REQUESTED_KEY, userId);
  // `navigator.storage` does not exist on plain HTTP.
  navigator.storage?.persist().catch(console.warn);
}

/** Keeps the session and the query cache consistent with the server. The app calls it once. */
export function useServerSync(): void {
  const userId = useUser()?.id;
  // The result is stored in the session.
  useQuery(
    {
      queryKey: [userId ? 'GET /me' : 'POST /logins/restore', userId],
      queryFn: () => (userId ? refreshUser() : restoreSession()).then(() => null),
      enabled: useBackgroundQueriesEnabled(),
    },
    queryClient,
  );

  useEffect(() => subscribeToResume(resynchronize), []);
  useEffect(() => {
    if (!userId) return;
    getSocket();
    requestPersistentStorage(userId);
    return () => queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[1] === userId });
  }, [userId]);
}
