import { parseReplay, type ReadFailure, type Replay } from '@evr/protocol';
import { useQuery } from '@tanstack/react-query';
import { callApi, getErrorCode, isTransientError, queryClient } from '../../api/index.ts';

export type LoadFailure =
  ReadFailure | { readonly cause: 'notFound' | 'notFinished' | 'unreachable' | 'unreadable' };

export type LoadResult = { readonly replay: Replay } | { readonly failure: LoadFailure };

/**
 * Rejects only with an error that a retry may cure. The response is validated as strictly as a local file, because
 * the audit must not trust the server.
 */
export async function fetchReplay(id: string): Promise<LoadResult> {
  try {
    return parseReplay(await callApi('GET /matches/:id/replay', { params: { id } }));
  } catch (error) {
    const code = getErrorCode(error);
    if (isTransientError(error) || code === 'internal') throw error;
    return { failure: { cause: code === 'notFinished' ? code : 'notFound' } };
  }
}

/** Returns the replay of `matchId`, or null while it loads, and a function that requests it again. */
export function useServerReplay(matchId: string): [LoadResult | null, () => void] {
  const { data, failureCount, refetch } = useQuery(
    {
      queryKey: ['GET /matches/:id/replay', matchId],
      queryFn: () => fetchReplay(matchId),
      staleTime: ({ state }) => (state.data && 'replay' in state.data ? 'static' : 0),
      gcTime: 0,
    },
    queryClient,
  );
  return [data ?? (failureCount > 0 ? { failure: { cause: 'unreachable' } } : null), () => void refetch()];
}
