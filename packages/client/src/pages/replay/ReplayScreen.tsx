import { SIDES, type Side } from '@evr/game';
import { lazy, useEffect, useMemo, useState, type ReactElement } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import { Optional } from '../../shell/layout/Optional.tsx';
import { toSiteUrl } from '../../base/browser/urls.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { AnalysisButton, createReplayStudy } from '../../features/analysis/index.ts';
import { CoachPanel, MoveComment, WinProbabilityArea, type Review } from '../../features/coach/index.ts';
import type { ViewedReplay } from '../../features/replay-file/index.ts';
import type { Audit } from '../../features/fairness/index.ts';
import { useT } from '../../base/i18n/useT.ts';
import { Table, type TableProps } from '../../table/Table.tsx';
import { parseReplayLocation, formatReplayLocation, toSide, VIEWERS } from './query-string.ts';
import { Controls } from './Controls.tsx';
import { RoundVerdict } from './RoundVerdict.tsx';
import { ReplayMenu } from './ReplayMenu.tsx';
import { createTimeline } from './position/timeline.ts';
import { findCostliestSteps } from './retry/mistakes.ts';
import { useCursor } from './useCursor.ts';
import { useReplayKeys } from './useReplayKeys.ts';
import { ViewerPicker } from './ViewerPicker.tsx';
import './replay.css';

// Loaded lazily, because it imports the bots' model.
const PlayOnDialog = lazy(() => import('./PlayOnDialog.tsx'));

/** Debounces URL updates while scrubbing: Safari rejects more than 100 history changes in 30 seconds. */
const URL_UPDATE_DELAY_MS = 350;

interface ReplayScreenProps extends Pick<TableProps, 'players'> {
  replay: ViewedReplay;
  title: string;
  audit: Audit;
  ownSide?: Side;
  /** Whether the coach and "play on" support this match. */
  playable: boolean;
  review: Review;
  /** Whether the coach is enabled. */
  coach: boolean;
  /** Whether the page's URL opens this replay for other users. */
  hasPublicUrl: boolean;
  shareCode?: string;
  onCoach: () => void;
  onRetry: (side: Side) => void;
}

/** The table, the controls and the coach panel. The URL tracks the position and the viewer. */
export function ReplayScreen(props: ReplayScreenProps): ReactElement {
  const { replay, title, players, audit, ownSide, playable, review, coach, hasPublicUrl, shareCode } = props;
  const t = useT();
  const [path, navigate] = useLocation();
  const search = useSearch();
  const [initial] = useState(() => parseReplayLocation(search, replay.steps.length, ownSide ?? 'open'));
  const [viewer, setViewer] = useState(initial.viewer);
  const [panelOpen, setPanelOpen] = useState(initial.coach && initial.position === 0);
  const [dialog, setDialog] = useState<'menu' | 'playOn' | null>(null);
  const timeline = useMemo(() => createTimeline(replay, viewer), [replay, viewer]);
  const cursor = useCursor(timeline, initial.position);
  const { position } = cursor;
  const { view, events } = useMemo(() => timeline.getFrame(position), [timeline, position]);
  const coached = toSide(viewer) ?? ownSide;
  const ownSides = coached ? [coached] : SIDES;
  const retrySides = ownSides.filter(
    (side) => review.status === 'done' && findCostliestSteps(review.findings, side).length > 0,
  );
  useReplayKeys(cursor, () => setViewer(VIEWERS[VIEWERS.indexOf(viewer) + 1] ?? 'empire'));

  const queryString = formatReplayLocation({ position, viewer, coach });
  const url = path + queryString;
  const link = hasPublicUrl ? url : shareCode && `/replay${queryString}#${shareCode}`;
  useEffect(() => {
    const timer = setTimeout(() => navigate(url + location.hash, { replace: true }), URL_UPDATE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [url, navigate]);

  function openDialog(next: 'menu' | 'playOn'): void {
    cursor.pause();
    setDialog(next);
  }

  const analysisButton = (
    <AnalysisButton
      disabled={!playable}
      createStudy={() => createReplayStudy(replay, position, toSide(viewer) ?? ownSide ?? 'rebels')}
    />
  );
  const playOnButton = (
    <button
      className="button"
      disabled={!playable || view.result !== null}
      onClick={() => openDialog('playOn')}
    >
      <Icon name="bot" />
      {t('replay.playOn')}
    </button>
  );

  return (
    <main className="replay" data-panel={panelOpen ? 'open' : 'closed'}>
      <h1 className="visually-hidden">{title}</h1>
      <div className="replay__table">
        <Table
          quiet
          viewer={viewer}
          view={view}
          events={events}
          cut={cursor.cut}
          onSettled={cursor.markSettled}
          players={players}
          bottom={toSide(viewer) ?? ownSide}
          toolbar={
            <Link className="button button--quiet button--icon" href="/" aria-label={t('app.toHome')}>
              <Icon name="home" />
            </Link>
          }
        />
      </div>
      <aside className="replay__panel" aria-label={t('coach.title')}>
        <div className="replay-wide">
          <ViewerPicker viewer={viewer} onChange={setViewer} compact />
        </div>
        {analysisButton}
        <CoachPanel
          replay={replay}
          review={review}
          available={playable}
          sides={ownSides}
          ownSide={ownSide}
          roundStarts={timeline.roundStarts}
          position={position}
          onStart={props.onCoach}
          onScrub={cursor.jumpTo}
          onVisit={(to) => {
            cursor.jumpTo(to);
            setPanelOpen(false);
          }}
        />
        {retrySides.length > 0 && (
          <div className="replay-retry stack">
            {retrySides.map((side) => (
              <button key={side} className="button button--primary" onClick={() => props.onRetry(side)}>
                <Icon name="refresh" />
                {side === ownSide ? t('retry.title') : t('retry.titleFor', { side })}
              </button>
            ))}
          </div>
        )}
      </aside>
      <div className="replay__notes">
        {(audit.level === 'failed' || audit.level === 'altered') && (
          <div role="alert">
            <button className="button button--danger" onClick={() => openDialog('menu')}>
              <Icon name="warning" />
              {t(`fairness.${audit.level}.title`)}
            </button>
          </div>
        )}
        {cursor.settled && <RoundVerdict events={events} />}
        {review.findings.length > 0 && (
          <MoveComment
            replay={replay}
            sides={ownSides}
            ownSide={ownSide}
            findings={review.findings}
            position={position}
          />
        )}
      </div>
      <Controls
        cursor={cursor}
        timeline={timeline}
        backdrop={<WinProbabilityArea findings={review.findings} last={timeline.last} />}
        before={
          <button className="button button--quiet replay-tab" onClick={() => openDialog('menu')}>
            <Icon name="menu" />
            {t('replay.menu')}
          </button>
        }
        after={
          <>
            <div className="replay-wide">{playOnButton}</div>
            <button
              className="button button--quiet replay-tab replay-narrow"
              aria-pressed={panelOpen}
              onClick={() => {
                props.onCoach();
                setPanelOpen(!panelOpen);
              }}
            >
              <Icon name="target" />
              {t('coach.title')}
            </button>
          </>
        }
      />
      {dialog === 'menu' && (
        <ReplayMenu
          replay={replay}
          audit={audit}
          link={link ? toSiteUrl(link) : null}
          onClose={() => setDialog(null)}
        >
          <ViewerPicker viewer={viewer} onChange={setViewer} />
          {analysisButton}
          {playOnButton}
        </ReplayMenu>
      )}
      {dialog === 'playOn' && (
        <Optional>
          <PlayOnDialog
            replay={replay}
            position={position}
            defaultSide={ownSide ?? toSide(viewer) ?? view.waitingFor[0] ?? 'rebels'}
            onClose={() => setDialog(null)}
          />
        </Optional>
      )}
    </main>
  );
}
