import type { Series } from '@evr/protocol';
import type { UseQueryResult } from '@tanstack/react-query';
import { useApiQuery } from '../../api/index.ts';

const BREAK_POLL_INTERVAL_MS = 1000;
const POLL_INTERVAL_MS = 3000;

/** Polls a series until it has finished. */
export const useSeries = (id: string): UseQueryResult<Series> =>
  useApiQuery(
    'GET /series/:id',
    { params: { id } },
    {
      refetchInterval: ({ state: { data } }) =>
        data && data.status !== 'finished' && (data.nextIn ? BREAK_POLL_INTERVAL_MS : POLL_INTERVAL_MS),
    },
  );
