import type { OperationInput, OperationResponse } from '@evr/protocol';
import {
  useInfiniteQuery,
  type keepPreviousData,
  useQuery,
  type InfiniteData,
  type QueryObserverOptions,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { getSession, useUser } from './session.ts';
import { callApi, type CallOptions } from './client.ts';
import type { OperationArguments } from './http.ts';
import { queryClient, type ReadOperation } from './query-client.ts';

type QueryOptions<Key extends ReadOperation> = Pick<
  QueryObserverOptions<OperationResponse<Key>>,
  'enabled' | 'staleTime' | 'gcTime' | 'refetchInterval' | 'placeholderData'
> & {
  /** Part of the cache key, so that a new value causes a new request. */
  revision?: unknown;
};

const fetchOperation = <Key extends ReadOperation>(
  operation: Key,
  input: unknown,
): Promise<OperationResponse<Key>> =>
  callApi(operation, ...([input] as OperationArguments<Key, CallOptions>));

/** Observes the response of a read operation for the current user. */
export function useApiQuery<Key extends ReadOperation>(
  operation: Key,
  ...[input, options]: OperationArguments<Key, QueryOptions<Key>>
): UseQueryResult<OperationResponse<Key>> {
  const queryKey = [operation, useUser()?.id, input ?? {}, options?.revision];
  return useQuery({ ...options, queryKey, queryFn: () => fetchOperation(operation, input) }, queryClient);
}

/** Stores the response of a write as the data of a read operation that has no input. */
export function setApiData<Key extends ReadOperation>(operation: Key, data: OperationResponse<Key>): void {
  queryClient.setQueryData<unknown>([operation, getSession()?.user.id, {}, undefined], data);
}

interface PagingOptions<Key extends ReadOperation> {
  /** Returns the query fields that select the page after `lastPage`, or undefined if there is none. */
  getNextQuery(
    lastPage: OperationResponse<Key>,
    pages: OperationResponse<Key>[],
  ): Partial<OperationInput<Key>['query']> | undefined;
  enabled?: boolean;
  revision?: unknown;
  retry?: false;
  gcTime?: number;
  refetchInterval?: number;
  placeholderData?: typeof keepPreviousData | undefined;
}

/** Observes the pages of a list. An invalidation refetches all loaded pages. */
export function useApiPages<Key extends ReadOperation>(
  operation: Key,
  input: OperationInput<Key>,
  { getNextQuery, ...options }: PagingOptions<Key>,
): UseInfiniteQueryResult<InfiniteData<OperationResponse<Key>>> {
  return useInfiniteQuery(
    {
      queryKey: [operation, useUser()?.id, input, options.revision, 'pages'],
      ...options,
      initialPageParam: {} as object,
      getNextPageParam: (lastPage: OperationResponse<Key>, pages) =>
        getNextQuery(lastPage, pages) as object | undefined,
      queryFn: ({ pageParam }) =>
        fetchOperation(operation, { ...input, query: { ...(input.query as object), ...pageParam } }),
    },
    queryClient,
  );
}
