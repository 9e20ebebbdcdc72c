import {
  LOBBY_SIZE,
  applyLobbyChange,
  type ListedSearch,
  type LobbyChange,
  type LobbyList,
  type LobbyRow,
  type LobbyRows,
} from '@evr/protocol';
import { useEffect, useState } from 'react';
import { getSocket, sendSocketRequest, subscribeToConnect, useApiPages } from '../../api/index.ts';
import { subscribeToResume } from '../../base/browser/resume.ts';

const RETRY_MS = 3000;
/** Changes that arrive within this delay are rendered together. */
const BATCH_DELAY_MS = 50;
/** Moved rows briefly ignore pointer events, so updates are throttled to leave them clickable. */
const MIN_RENDER_INTERVAL_MS = 1500;
const OLDER_REFRESH_MS = 10_000;

export interface LobbyState extends LobbyRows {
  searches: readonly ListedSearch[];
}

/** Subscribes to the searches and the newest public matches. Returns null until the first response. */
export function useLobby(): LobbyState | null {
  const [shown, setShown] = useState<LobbyState | null>(null);
  useEffect(() => {
    const socket = getSocket();
    let isSubscribed = true;
    let lobby: LobbyState | null = null;
    let flushedAt = -Infinity;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function flushChanges(): void {
      timer = undefined;
      flushedAt = performance.now();
      setShown(lobby);
    }
    function updateLobby(getChanges: (current: LobbyState) => Partial<LobbyState>): void {
      lobby &&= { ...lobby, ...getChanges(lobby) };
      timer ??= setTimeout(
        flushChanges,
        Math.max(BATCH_DELAY_MS, flushedAt + MIN_RENDER_INTERVAL_MS - performance.now()),
      );
    }
    const handleChange = (change: LobbyChange): void =>
      updateLobby((current) => applyLobbyChange(current, change));
    const handleSearches = (searches: ListedSearch[]): void => updateLobby(() => ({ searches }));
    function subscribeToLobby(): void {
      if (!isSubscribed || !socket.connected) return;
      sendSocketRequest('lobby', { follow: true }).then(
        (snapshot) => setShown((lobby = snapshot)),
        () => setTimeout(subscribeToLobby, RETRY_MS),
      );
    }

    socket.on('lobbyChange', handleChange).on('lobbySearches', handleSearches);
    const unsubscribers = [subscribeToConnect(subscribeToLobby), subscribeToResume(subscribeToLobby)];
    return () => {
      isSubscribed = false;
      clearTimeout(timer);
      for (const stop of unsubscribers) stop();
      socket.off('lobbyChange', handleChange).off('lobbySearches', handleSearches);
      if (socket.connected) socket.emit('lobby', { follow: false }, () => undefined);
    };
  }, []);
  return shown;
}

/** Returns the `live` rows, followed by the older pages that the user has requested. Those are polled. */
export function usePagedRows(
  status: LobbyList,
  live: readonly LobbyRow[],
): { rows: readonly LobbyRow[]; showMore?: () => void } {
  const [enabled, setEnabled] = useState(false);
  // The first page overlaps `live`, so that the query's key does not change when a live row does.
  const firstLimit = 2 * LOBBY_SIZE;
  const { data, hasNextPage, fetchNextPage } = useApiPages(
    'GET /matches',
    { query: { status, limit: firstLimit } },
    {
      enabled,
      gcTime: 0,
      refetchInterval: OLDER_REFRESH_MS,
      getNextQuery: ({ matches }, pages) =>
        matches.length === (pages.length === 1 ? firstLimit : LOBBY_SIZE)
          ? { before: matches.at(-1)?.id, limit: LOBBY_SIZE }
          : undefined,
    },
  );
  const lastLiveId = live[LOBBY_SIZE - 1]?.id;
  if (!lastLiveId) return { rows: live };
  if (!data) return { rows: live, showMore: () => setEnabled(true) };

  const fetched = data.pages.flatMap(({ matches }) => matches);
  const older = fetched
    .slice(fetched.findIndex(({ id }) => id === lastLiveId) + 1)
    .filter(({ id }) => !live.some((row) => row.id === id));
  return { rows: [...live, ...older], showMore: hasNextPage ? () => void fetchNextPage() : undefined };
}
