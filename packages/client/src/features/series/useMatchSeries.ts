import type { Match } from '@evr/protocol';
import { keepPreviousData } from '@tanstack/react-query';
import { useApiQuery } from '../../api/index.ts';

/** Returns a match's series. Socket updates omit it, so it is read again whenever `status` changes. */
export function useMatchSeries({
  id,
  origin,
  status,
}: Pick<Match, 'id' | 'origin' | 'status'>): Match['series'] {
  const enabled = origin.type === 'series' || origin.type === 'tournament';
  const options = { enabled, revision: status, placeholderData: keepPreviousData };
  const { data } = useApiQuery('GET /matches/:id', { params: { id } }, options);
  return data?.id === id ? data.series : undefined;
}

/** Returns the ids of the matches before `match` in its series, oldest first. */
export function usePreviousMatchIds(match: Pick<Match, 'id' | 'origin' | 'status'>): string[] {
  const id = useMatchSeries(match)?.id;
  const options = { enabled: id !== undefined, revision: match.id };
  const { data } = useApiQuery('GET /series/:id', { params: { id: id ?? '' } }, options);
  const ids = data?.matches.map((summary) => summary.id) ?? [];
  return ids.slice(0, Math.max(0, ids.indexOf(match.id)));
}
