import { getPackName, parseLines, type Listing, type Puzzle } from '@evr/bots/puzzles';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { queryClient } from '../../api/index.ts';

/** The packs are build assets, so the service worker caches them for offline use. */
const URLS = import.meta.glob<string>('./packs/*.jsonl', { query: '?url', import: 'default', eager: true });

async function fetchJsonLines<T>(name: string): Promise<T[]> {
  const url = URLS[`./packs/${name}.jsonl`];
  if (!url) return [];
  const response = await fetch(url);
  if (!response.ok) throw new Error(`GET ${url} failed with status ${response.status}`);
  return parseLines<T>(await response.text());
}

const usePuzzleFile = <T>(name: string): UseQueryResult<T[]> =>
  useQuery(
    { queryKey: ['puzzles', name], queryFn: () => fetchJsonLines<T>(name), staleTime: 'static' },
    queryClient,
  );

export const usePuzzleIndex = (): UseQueryResult<Listing[]> => usePuzzleFile('index');

/** The pack that contains puzzle `id`. It is empty if there is none. */
export const usePuzzlePack = (id: number): UseQueryResult<Puzzle[]> => usePuzzleFile(getPackName(id));
