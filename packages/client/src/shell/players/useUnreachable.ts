import { keepPreviousData } from '@tanstack/react-query';
import { useApiQuery, useUser } from '../../api/index.ts';

const MAX_USER_COUNT = 100;

/** Returns those of `ids` whom the user cannot play. The previous result is kept while fetching. */
export function useUnreachable(ids: readonly (string | null | undefined)[]): readonly string[] {
  const userId = useUser()?.id;

  const users = ids.flatMap((id) => (id && id !== userId ? id : [])).slice(0, MAX_USER_COUNT);
  const options = { enabled: userId !== undefined && users.length > 0, placeholderData: keepPreviousData };
  const { data } = useApiQuery('GET /me/unreachable', { query: { users } }, options);
  return (options.enabled && data?.unreachable) || [];
}
