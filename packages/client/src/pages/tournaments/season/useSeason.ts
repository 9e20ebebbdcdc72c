import type { Season } from '@evr/protocol';
import { useParams } from 'wouter';
import { useApiQuery } from '../../../api/index.ts';

const POLL_INTERVAL_MS = 15_000;

/** Polls the season that the path names. */
export function useSeason(): { season: Season | undefined; failureReason: unknown } {
  const { id = '' } = useParams<{ id: string }>();
  const { data, failureReason } = useApiQuery(
    'GET /seasons/:id',
    { params: { id } },
    { refetchInterval: POLL_INTERVAL_MS },
  );
  return { season: data, failureReason };
}
