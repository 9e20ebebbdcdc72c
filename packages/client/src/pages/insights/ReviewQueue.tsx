import type { MatchRecord } from '@evr/bots/coach';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { queryClient } from '../../api/index.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useReview } from '../../features/coach/index.ts';
import { loadReplay, MIN_SAMPLE_SIZE, recordReview } from '../../features/insights/index.ts';

interface ReviewProgressProps {
  replayId: string;
  replay: MatchRecord;
  onFail: () => void;
}

function ReviewProgress({ replayId, replay, onFail }: ReviewProgressProps): ReactElement {
  const t = useT();
  const { status, findings } = useReview(replay, true);
  useEffect(() => {
    if (status === 'done') void recordReview(replayId, findings);
    if (status === 'failed') onFail();
  }, [status, replayId, findings, onFail]);
  return (
    <progress max={replay.steps.length} value={findings.length} aria-label={t('insights.review.progress')} />
  );
}

/** Reviews a batch of matches sequentially. `unreviewed` holds replay ids, newest first. */
export function ReviewQueue({ unreviewed }: { unreviewed: readonly string[] }): ReactNode {
  const t = useT();
  const [queue, setQueue] = useState<readonly string[] | 'failed'>([]);
  const remaining = queue === 'failed' ? [] : queue.filter((id) => unreviewed.includes(id));
  const [current] = remaining;
  const { data: replay, isError } = useQuery(
    {
      queryKey: ['review-queue', current],
      queryFn: current ? () => loadReplay(current) : skipToken,
      staleTime: 'static',
      gcTime: 0,
      retry: false,
    },
    queryClient,
  );
  if (current && (isError || replay === null)) setQueue('failed');

  if (unreviewed.length === 0) return null;
  const batch = unreviewed.slice(0, MIN_SAMPLE_SIZE);
  return (
    <div className="review-queue">
      <button className="button" onClick={() => setQueue(current ? [] : batch)}>
        <Icon name={current ? 'pause' : 'target'} />
        {current
          ? t('insights.review.stop', { count: remaining.length })
          : t('insights.review', { count: batch.length })}
      </button>
      {replay && current && (
        <ReviewProgress key={current} replayId={current} replay={replay} onFail={() => setQueue('failed')} />
      )}
      <ErrorMessage text={queue === 'failed' ? t('insights.review.failed') : null} />
    </div>
  );
}
