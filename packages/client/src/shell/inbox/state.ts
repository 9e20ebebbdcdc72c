/** The user's inbox. It is always read from the server, and never derived from another response. */
import type { Inbox, MarkReadRequest } from '@evr/protocol';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { callApi, getSession, queryClient, useBackgroundQueriesEnabled, useUser } from '../../api/index.ts';
import { createStore } from '../../base/browser/store.ts';

export interface InboxState extends Inbox {
  /** The time of the response, by `performance.now()`. Null before the first one. */
  readAt: number | null;
}

const EMPTY_INBOX: InboxState = { matches: [], seek: null, challenges: [], items: [], readAt: null };

const getQueryKey = (userId: string | undefined): unknown[] => ['GET /me/inbox', userId];

/** The inbox is refetched when it is invalidated and every `refetchInterval`, but not when an observer mounts. */
export function useInboxQuery(refetchInterval?: number): UseQueryResult<InboxState> {
  const userId = useUser()?.id;
  return useQuery<InboxState>(
    {
      queryKey: getQueryKey(userId),
      queryFn: async () => ({ ...(await callApi('GET /me/inbox')), readAt: performance.now() }),
      enabled: useBackgroundQueriesEnabled() && userId !== undefined,
      staleTime: Infinity,
      refetchInterval,
      refetchIntervalInBackground: true,
    },
    queryClient,
  );
}

export const useInbox = (): InboxState => useInboxQuery().data ?? EMPTY_INBOX;

export const getInbox = (): InboxState =>
  queryClient.getQueryData(getQueryKey(getSession()?.user.id)) ?? EMPTY_INBOX;

/** Whether the inbox dialog is open. */
export const inboxOpenStore = createStore(false);

export const markRead = (body: MarkReadRequest): Promise<unknown> => callApi('POST /me/inbox/read', { body });
