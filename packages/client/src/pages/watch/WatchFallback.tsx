import { mapSides } from '@evr/game';
import type { Replay } from '@evr/protocol';
import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useApiQuery } from '../../api/index.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useServerReplay } from '../../features/replay-file/index.ts';
import { useTitle } from '../../shell/layout/useTitle.ts';
import { getNamesakeSuffix, getSeatName } from '../../shell/players/seat-name.ts';
import { Table } from '../../table/Table.tsx';
import { createTimeline } from '../replay/position/timeline.ts';
import { playBotExhibition } from './bot-exhibition.ts';
import '../match/play/match.css';

const MOVE_DELAY_MS = 900;
const RESULT_DISPLAY_MS = 6000;

interface PlaybackProps {
  /** Without `seats`, it is a match between bots. */
  record: Pick<Replay, 'options' | 'steps'> & Partial<Pick<Replay, 'seats'>>;
  onEnded: () => void;
}

function Playback({ record, onEnded }: PlaybackProps): ReactElement {
  const t = useT();
  const { seats } = record;
  const timeline = useMemo(() => createTimeline(record, 'spectator'), [record]);
  const [position, setPosition] = useState(timeline.roundStarts[0] ?? 0);
  const [settledPosition, setSettledPosition] = useState(position);
  const frame = useMemo(() => timeline.getFrame(position), [timeline, position]);
  useTitle(t('nav.watch'));
  useEffect(() => {
    if (settledPosition !== position) return;
    const timer =
      position < timeline.last
        ? setTimeout(setPosition, MOVE_DELAY_MS, position + 1)
        : setTimeout(onEnded, RESULT_DISPLAY_MS);
    return () => clearTimeout(timer);
  }, [settledPosition, position, timeline, onEnded]);

  return (
    <main className="match">
      <h1 className="visually-hidden">{t('nav.watch')}</h1>
      <Table
        quiet
        viewer="spectator"
        {...frame}
        onSettled={() => setSettledPosition(position)}
        players={mapSides((side) =>
          seats
            ? {
                name:
                  getSeatName(t, seats[side] && { id: null, ...seats[side] }) +
                  getNamesakeSuffix(t, seats, side),
              }
            : { name: t(`side.${side}`), bot: true },
        )}
        toolbar={
          <Link className="button button--quiet button--icon" href="/" aria-label={t('app.toHome')}>
            <Icon name="home" />
          </Link>
        }
        banner={
          <div className="match-notice">
            <span role="status">{t(seats ? 'watch.fallback.replay' : 'watch.fallback.bots')}</span>
            <Link href="/" className="button button--primary">
              {t('watch.fallback.play')}
            </Link>
          </div>
        }
      />
    </main>
  );
}

function BotPlayback({ onEnded }: Pick<PlaybackProps, 'onEnded'>): ReactElement {
  const [record] = useState(playBotExhibition);
  return <Playback record={record} onEnded={onEnded} />;
}

const LOADING = (
  <main className="page page__message">
    <Status kind="loading" />
  </main>
);

function ReplayPlayback({ id, onEnded }: { id: string } & Pick<PlaybackProps, 'onEnded'>): ReactElement {
  const [result] = useServerReplay(id);
  const hasFailed = result !== null && 'failure' in result;
  useEffect(() => {
    if (hasFailed) onEnded();
  }, [hasFailed, onEnded]);
  return result && 'replay' in result ? <Playback record={result.replay} onEnded={onEnded} /> : LOADING;
}

/** Plays the featured replay, if there is one, and then one bot match after another. */
export default function WatchFallback(): ReactElement {
  const { data, failureCount } = useApiQuery('GET /featured/replay', {}, { staleTime: 'static', gcTime: 0 });
  const [endedCount, setEndedCount] = useState(0);
  const handleEnded = useCallback(() => setEndedCount((count) => count + 1), []);
  if (!data && failureCount === 0) return LOADING;
  if (data?.match && endedCount === 0) return <ReplayPlayback id={data.match} onEnded={handleEnded} />;
  return <BotPlayback key={endedCount} onEnded={handleEnded} />;
}
