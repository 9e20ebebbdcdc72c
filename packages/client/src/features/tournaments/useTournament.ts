import {
  applyPatch,
  decodeTournament,
  type FeedCursor,
  type LiveTable,
  type Tournament,
  type TournamentChange,
  type TournamentFeedState,
} from '@evr/protocol';
import { useQuery, type QueryKey } from '@tanstack/react-query';
import {
  ApiError,
  getSocket,
  invalidateQueries,
  queryClient,
  sendSocketRequest,
  useConnection,
} from '../../api/index.ts';
import { numberNamesakes } from './namesakes.ts';

/** The HTTP equivalent of the feed. Under this name, a write or a new connection resubscribes. */
const OPERATION = 'GET /tournaments/:id/live';
/** A player who returns from a match within this time receives only the changes. */
const CACHE_TIME_MS = 60 * 60_000;
const CONNECT_TIMEOUT_MS = 3000;

export interface TournamentState {
  tournament: Tournament;
  /** The running matches of the current round. */
  tables: readonly LiveTable[];
  lastChatLine: string | null;
  /** The server's time minus this device's. */
  clockOffset: number;
}

interface CachedState extends TournamentState {
  feedState: TournamentFeedState;
  cursor: FeedCursor;
}

/** The state is the same for all users, so a guest who is created by joining keeps it. */
const getQueryKey = (id: string): QueryKey => [OPERATION, null, id];

function createState(
  feedState: TournamentFeedState,
  cursor: FeedCursor,
  now: number,
  cached?: CachedState,
): CachedState {
  const isUnchanged = (['header', 'entrants', 'scores', 'pairings'] as const).every(
    (part) => feedState[part] === cached?.feedState[part],
  );
  return {
    tournament: cached && isUnchanged ? cached.tournament : numberNamesakes(decodeTournament(feedState)),
    tables: Object.values(feedState.tables),
    lastChatLine: feedState.lastChatLine,
    clockOffset: now - Date.now(),
    feedState,
    cursor,
  };
}

function handleChange({ tournament, index, patch, now }: TournamentChange): void {
  const queryKey = getQueryKey(tournament);
  const cached = queryClient.getQueryData<CachedState>(queryKey);
  if (!queryClient.getQueryCache().find({ queryKey })?.isActive()) {
    // Unsubscribing only here lets one page hand the subscription to the next.
    void queryClient.cancelQueries({ queryKey });
    getSocket().emit('unwatchTournament', { tournament }, () => undefined);
  } else if (cached?.cursor.index === index - 1) {
    const feedState = applyPatch(cached.feedState, patch) as TournamentFeedState;
    queryClient.setQueryData(queryKey, createState(feedState, { ...cached.cursor, index }, now, cached));
  } else invalidateQueries(OPERATION);
}

async function subscribeToTournament(id: string): Promise<CachedState> {
  const socket = getSocket().off('tournamentChange', handleChange).on('tournamentChange', handleChange);
  if (!socket.connected)
    await new Promise<void>((resolve) => {
      socket.once('connect', resolve);
      setTimeout(resolve, CONNECT_TIMEOUT_MS);
    });
  const cached = queryClient.getQueryData<CachedState>(getQueryKey(id));
  const { cursor, resumed, patches, now } = await sendSocketRequest('watchTournament', {
    tournament: id,
    cursor: cached?.cursor,
  });
  const feedState = patches.reduce<object>(
    applyPatch,
    (resumed && cached?.feedState) || {},
  ) as TournamentFeedState;
  return createState(feedState, cursor, now, cached);
}

/** Follows a tournament over the socket. While `failureReason` is set, `state` keeps its last value. */
export function useTournament(id: string): { state: TournamentState | undefined; failureReason: unknown } {
  const isOffline = useConnection() === 'offline';
  const { data, failureReason } = useQuery(
    {
      queryKey: getQueryKey(id),
      queryFn: () => subscribeToTournament(id),
      gcTime: CACHE_TIME_MS,
      structuralSharing: false,
    },
    queryClient,
  );
  // The server reports an ID of the wrong form as `malformed`.
  const isMalformed = failureReason instanceof ApiError && failureReason.code === 'malformed';
  return {
    state: data,
    failureReason: isMalformed
      ? new ApiError('notFound')
      : (failureReason ?? (isOffline ? new ApiError('offline') : null)),
  };
}
