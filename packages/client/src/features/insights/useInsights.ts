import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { queryClient } from '../../api/index.ts';
import { finishedMatches } from '../device-matches/index.ts';
import { useProgress } from '../progress/index.ts';
import { analyseMatches, joinFacts, matchFacts, type AnalysedMatch } from './facts.ts';
import { fromDeviceMatches, fromOnlineMatches } from './player-matches.ts';
import { useFinishedMatchPages } from './useFinishedMatchPages.ts';

const PAGE_SIZE = 100;
/** Analysing an online match costs one request, so older matches than this many wait for `includeOlder`. */
const INITIAL_ONLINE_LIMIT = 300;

interface Insights {
  /** Oldest first. */
  readonly matches: readonly AnalysedMatch[];
  readonly status: 'working' | 'done' | 'incomplete';
  readonly retry: () => void;
  /** Set if older online matches are not counted. */
  readonly includeOlder?: () => void;
}

/** The player's finished matches with their statistics, which are computed and cached where they are missing. */
export function useInsights(): Insights {
  const [deviceEntries, facts] = [useProgress(finishedMatches), useProgress(matchFacts)];
  const [onlineLimit, setOnlineLimit] = useState(INITIAL_ONLINE_LIMIT);
  const pages = useFinishedMatchPages(PAGE_SIZE);
  const { hasNextPage, isFetching, isError, fetchNextPage } = pages;
  const device = fromDeviceMatches(deviceEntries ?? []);
  const loadedPages = pages.data?.pages.map(({ matches }) => fromOnlineMatches(matches)) ?? [];
  const online = loadedPages.flat();
  // Beyond the matches to analyse, a page is useful only while earlier visits have stored facts for it.
  const needsNextPage =
    hasNextPage &&
    (online.length < onlineLimit || joinFacts(loadedPages.at(-1) ?? [], facts ?? []).length > 0);
  useEffect(() => {
    if (needsNextPage && !isFetching && !isError) void fetchNextPage();
  }, [needsNextPage, isFetching, isError, fetchNextPage, pages.data]);

  const replayIds = [...device, ...online.slice(0, onlineLimit)].map(({ replayId }) => replayId);
  const analysis = useQuery(
    {
      queryKey: ['insights', replayIds.join()],
      queryFn: ({ signal }) => analyseMatches(replayIds, signal),
      gcTime: 0,
    },
    queryClient,
  );

  const hasFailed = pages.failureCount > 0 || analysis.failureCount > 0 || analysis.data === false;
  const isWorking = !deviceEntries || pages.isLoading || needsNextPage || analysis.isPending;
  const older = online.slice(onlineLimit);
  const omitsOlder = hasNextPage || joinFacts(older, facts ?? []).length < older.length;
  return {
    matches: joinFacts([...device, ...online], facts ?? []),
    status: hasFailed ? 'incomplete' : isWorking ? 'working' : 'done',
    retry: () => void Promise.all([pages.isEnabled && pages.refetch(), analysis.refetch()]),
    includeOlder: omitsOlder && !isWorking ? () => setOnlineLimit(Infinity) : undefined,
  };
}
