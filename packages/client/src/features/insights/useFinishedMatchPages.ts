import { pageByCursor, useApiPages, useUser } from '../../api/index.ts';

/** The current user's finished online matches, newest first, in pages of `limit`. */
export function useFinishedMatchPages(limit: number): ReturnType<typeof useApiPages<'GET /me/matches'>> {
  return useApiPages(
    'GET /me/matches',
    { query: { status: 'finished', limit } },
    {
      enabled: useUser() !== null,
      ...pageByCursor(({ matches }) => matches, limit),
    },
  );
}
