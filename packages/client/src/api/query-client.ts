import type { OperationKey } from '@evr/protocol';
import { QueryClient, type Query } from '@tanstack/react-query';
import { getRetryDelayMs, isTransientError } from './errors.ts';

export type ReadOperation = Extract<OperationKey, `GET ${string}`>;

/** An invalidation waits this long for a request in flight, and then replaces it. */
const IN_FLIGHT_TIMEOUT_MS = 2_000;

/**
 * The one cache of server state. An API query's key starts with `[operation, userId]`. A transient failure is retried
 * for as long as a component observes the query, and data that has been loaded stays.
 */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // `navigator.onLine` is false on a home network with no internet.
      networkMode: 'always',
      // `useServerSync` invalidates on focus, and also after system sleep.
      refetchOnWindowFocus: false,
      retry: (_count, error) => isTransientError(error),
      retryDelay: getRetryDelayMs,
    },
  },
});

// Subscribes to focus, which resumes the retries that were paused in a hidden tab.
queryClient.mount();

/** Queries with a refetch that waits for the request in flight. */
const deferredQueries = new WeakSet<Query>();

/**
 * Ensures that a request starts after this call. One in flight may predate the change, but cancelling it at once would
 * starve a slow connection during a burst of notices.
 */
async function refetchQuery(query: Query): Promise<void> {
  // A query with no enabled observer is not refetched, so a page that the user requested must not be cancelled.
  if (!query.isActive()) return query.invalidate();
  if (deferredQueries.has(query)) return;
  const filters = { queryKey: query.queryKey, exact: true };
  if (query.state.fetchStatus === 'fetching' && query.state.fetchFailureCount === 0) {
    deferredQueries.add(query);
    await new Promise((resolve) => {
      setTimeout(resolve, IN_FLIGHT_TIMEOUT_MS);
      query.promise?.then(resolve, resolve);
    });
  }
  deferredQueries.add(query);
  await queryClient.cancelQueries(filters);
  deferredQueries.delete(query);
  await queryClient.invalidateQueries(filters);
}

function invalidateMatching(isMatch: (name: string) => boolean): void {
  for (const query of queryClient.getQueryCache().getAll())
    if (isMatch(String(query.queryKey[0])) && !query.isStatic()) void refetchQuery(query);
}

/** Refetches the observed queries of `operations`, by default of all reads, and marks the unobserved ones as stale. */
export const invalidateQueries = (...operations: ReadOperation[]): void =>
  invalidateMatching((name) =>
    operations.length > 0 ? operations.includes(name as ReadOperation) : name.startsWith('GET '),
  );

/** Also reruns background writes, such as the progress sync. Called after a time in which notices may have been lost. */
export const resynchronize = (): void => invalidateMatching((name) => /^(GET|POST) /.test(name));
