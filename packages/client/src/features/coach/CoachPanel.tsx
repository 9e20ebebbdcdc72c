import type { MatchRecord } from '@evr/bots/coach';
import type { Side } from '@evr/game';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { WinProbabilityGraph } from './WinProbabilityGraph.tsx';
import { LuckAndSkill } from './LuckAndSkill.tsx';
import { KeyMoments } from './KeyMoments.tsx';
import type { Review } from './useReview.ts';
import './coach.css';

interface CoachPanelProps {
  replay: MatchRecord;
  review: Review;
  /** Whether the replay verifies under the current rules version. */
  available: boolean;
  /** The sides whose mistakes are listed. */
  sides: readonly Side[];
  /** The side that messages address as "you". */
  ownSide?: Side;
  roundStarts: readonly number[];
  position: number;
  onStart: () => void;
  onScrub: (position: number) => void;
  /** Seeks to `position` and shows the table. */
  onVisit: (position: number) => void;
}

export function CoachPanel({ review, available, onStart, ...props }: CoachPanelProps): ReactElement {
  const t = useT();
  const { status, findings, retry } = review;
  const last = props.replay.steps.length;

  function renderBody(): ReactNode {
    if (!available) return <p className="hint">{t('coach.unavailable')}</p>;
    if (props.roundStarts.length === 0) return <p className="hint">{t('coach.nothing')}</p>;
    if (status === 'failed') return <Status kind="error" title={t('coach.failed')} onRetry={retry} />;
    if (status === 'idle') {
      return (
        <div className="coach-section">
          <p className="hint">{t('coach.intro')}</p>
          <button className="button button--primary" onClick={onStart}>
            <Icon name="target" />
            {t('coach.start')}
          </button>
        </div>
      );
    }
    return (
      <>
        <WinProbabilityGraph {...props} findings={findings} last={last} />
        <KeyMoments {...props} findings={findings} done={status === 'done'} />
        <LuckAndSkill findings={findings} ownSide={props.ownSide} />
      </>
    );
  }

  return (
    <div className="coach" data-status={status}>
      <div className="coach__head">
        <h2>{t('coach.title')}</h2>
        {status === 'working' && (
          <progress max={last} value={findings.length} aria-label={t('coach.working')} />
        )}
        <p className={status === 'done' ? 'visually-hidden' : 'hint'} role="status">
          {(status === 'working' || status === 'done') && t(`coach.${status}`)}
        </p>
      </div>
      {renderBody()}
    </div>
  );
}
