/**
 * `/puzzles/12` shows that puzzle, `/puzzles/daily` shows today's, and `/puzzles/next` redirects to one near the
 * player's rating.
 */
import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link, Redirect, useParams, useSearchParams } from 'wouter';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useProgress } from '../../features/progress/index.ts';
import {
  computeRating,
  firstAttempts,
  getDailyPuzzleId,
  parseTopic,
  selectNextPuzzle,
  toDay,
  usePuzzleIndex,
  usePuzzlePack,
  type Topic,
} from '../../features/puzzles/index.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { getPuzzlePath } from './paths.ts';
import { PuzzleTable } from './play/PuzzleTable.tsx';

/** Rendered while a puzzle is loading, has failed to load or does not exist. */
function PuzzlePlaceholder({ query, absent }: { query: UseQueryResult; absent?: ReactNode }): ReactElement {
  const t = useT();
  if (!query.isError && (query.isPending || !absent))
    return (
      <main className="page page__message">
        <Status kind="loading" />
      </main>
    );
  const all = (
    <Link href="/puzzles" className="button">
      {t('puzzle.all')}
    </Link>
  );
  return (
    <Page title={t('puzzles.title')} narrow>
      {query.isError ? (
        <Status kind="error" onRetry={() => void query.refetch()}>
          {t('puzzle.unavailable')}
        </Status>
      ) : (
        <Status kind="empty" action={all}>
          {absent}
        </Status>
      )}
    </Page>
  );
}

/** Puzzle `id`, or the daily one if `id` is undefined. Today's puzzle counts for the streak at either URL. */
function PuzzleLoader({ id, topic }: { id?: number; topic?: Topic }): ReactElement {
  const t = useT();
  const [day, setDay] = useState(() => toDay(new Date()));
  const index = usePuzzleIndex();
  const dailyId = index.data && getDailyPuzzleId(index.data, day);
  const puzzleId = id ?? dailyId ?? 0;
  const pack = usePuzzlePack(puzzleId);
  const puzzle = pack.data?.find((candidate) => candidate.id === puzzleId);
  if (!index.data) return <PuzzlePlaceholder query={index} />;
  if (!puzzle) return <PuzzlePlaceholder query={pack} absent={t('puzzle.notFound')} />;
  return (
    <PuzzleTable
      key={`${puzzleId} ${day}`}
      {...{ puzzle, topic }}
      day={puzzleId === dailyId ? day : undefined}
      onNewDay={id === undefined ? setDay : undefined}
    />
  );
}

function NextPuzzleRedirect({ topic }: { topic?: Topic }): ReactElement {
  const t = useT();
  const [index, attempts] = [usePuzzleIndex(), useProgress(firstAttempts)];
  const [today] = useState(() => toDay(new Date()));
  if (!index.data || !attempts) return <PuzzlePlaceholder query={index} />;
  const tried = new Set(attempts.map(({ id }) => Number(id)));
  const id = selectNextPuzzle(index.data, { rating: computeRating(attempts).value, tried, today }, topic);
  if (id === null) return <PuzzlePlaceholder query={index} absent={t('puzzle.noneLeft')} />;
  return <Redirect href={getPuzzlePath(id, topic)} replace />;
}

export default function PuzzlePage(): ReactElement {
  const { id = '' } = useParams();
  const topic = parseTopic(useSearchParams()[0].get('topic'));
  if (id === 'daily') return <PuzzleLoader key={id} />;
  if (id === 'next') return <NextPuzzleRedirect topic={topic} />;
  return <PuzzleLoader key={id} id={/^\d+$/.test(id) ? Number(id) : 0} topic={topic} />;
}
