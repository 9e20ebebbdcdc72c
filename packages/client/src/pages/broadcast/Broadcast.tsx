import { mapSides, type BySide, type GameEvent, type MatchOptions } from '@evr/game';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { useApiQuery } from '../../api/index.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { useStore } from '../../base/browser/store.ts';
import { toSiteUrl } from '../../base/browser/urls.ts';
import { useWakeLock } from '../../base/browser/useWakeLock.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { ShareLink } from '../../base/design/ShareLink.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useTitle } from '../../shell/layout/useTitle.ts';
import { getNamesakeSuffix, getSeatName } from '../../shell/players/seat-name.ts';
import { Table } from '../../table/Table.tsx';
import { MatchFeed } from '../match/network/feed.ts';
import type { KnownMatch } from '../match/network/match-state.ts';
import { createSocketConnection } from '../match/network/socket-connection.ts';
import { Scoreboard } from './Scoreboard.tsx';
import { useDelayedPlayback } from './useDelayedPlayback.ts';
import './broadcast.css';

const RESULT_DISPLAY_MS = 8000;

export const useIsOverlay = (): boolean => useSearchParams()[0].has('overlay');

/** What an overlay shows when it has no match: nothing. */
export const EmptyOverlay = (): ReactElement => <main className="broadcast broadcast--overlay" />;

/** Follows the live match, for its seats and its current round. Its events are not shown. */
export function useLiveMatch(id: string): { match: KnownMatch | undefined; failure: unknown } {
  const feed = useMemo(() => new MatchFeed(createSocketConnection(id)), [id]);
  useEffect(() => feed.start(), [feed]);
  const { matchState, failure } = useStore(feed.state);
  return { match: matchState?.match, failure };
}

function Toolbar({ backPath }: { backPath: string }): ReactElement {
  const t = useT();
  const [path] = useLocation();
  const [search] = useSearchParams();
  const [isOpen, setOpen] = useState(false);
  const overlayUrl = toSiteUrl(`${path}?${[search.toString(), 'overlay'].filter(Boolean).join('&')}`);
  return (
    <>
      <Link href={backPath} className="button button--quiet button--icon" aria-label={t('broadcast.back')}>
        <Icon name="back" />
      </Link>
      <button
        className="button button--quiet button--icon"
        aria-label={t('broadcast.overlay')}
        title={t('broadcast.overlay')}
        onClick={() => setOpen(true)}
      >
        <Icon name="screen" />
      </button>
      {isOpen && (
        <Dialog title={t('broadcast.overlay')} onClose={() => setOpen(false)}>
          <p>{t('broadcast.overlay.hint')}</p>
          <ShareLink url={overlayUrl} label={t('broadcast.overlay')} message={t('broadcast.title')} primary />
        </Dialog>
      )}
    </>
  );
}

interface BroadcastProps {
  match: KnownMatch;
  /** The tournament's name. */
  title: string | undefined;
  backPath: string;
  /** Called once the match's end has been shown. */
  onFinished?: () => void;
}

interface PlaybackProps extends BroadcastProps {
  options: MatchOptions;
  available: readonly GameEvent[];
}

function Playback({ match, title, backPath, onFinished, options, available }: PlaybackProps): ReactElement {
  const t = useT();
  const isOverlay = useIsOverlay();
  const { view, events } = useDelayedPlayback(options, available);
  const names: BySide<string> = mapSides(
    (side) => getSeatName(t, match.seats[side]) + getNamesakeSuffix(t, match.seats, side),
  );
  useTitle(t('match.versus', names));
  useWakeLock(!isOverlay);

  const notifyFinished = useEffectEvent(() => onFinished?.());
  useEffect(() => {
    if (!view.result) return;
    const timer = setTimeout(notifyFinished, RESULT_DISPLAY_MS);
    return () => clearTimeout(timer);
  }, [view.result]);

  const isWaiting = events.length >= available.length && !view.result;
  return (
    <main className={`broadcast ${isOverlay ? 'broadcast--overlay' : ''}`}>
      <Scoreboard title={title} names={names} view={view} />
      {!isOverlay && (
        <Table
          viewer="spectator"
          view={view}
          events={events}
          players={mapSides((side) => ({ name: names[side] }))}
          toolbar={<Toolbar backPath={backPath} />}
          endedBy={match.ending}
          halted={
            isWaiting ? { title: t('broadcast.waiting'), detail: t('broadcast.waiting.hint') } : undefined
          }
          quiet
        />
      )}
    </main>
  );
}

/** A match one round behind, with both strategies face up. With `?overlay`, only its scoreboard. */
export function Broadcast(props: BroadcastProps): ReactNode {
  const { id, view, status, settings } = props.match;
  const { data } = useApiQuery(
    'GET /matches/:id/broadcast',
    { params: { id } },
    { revision: `${view?.round} ${status}`, placeholderData: keepPreviousData, gcTime: 0 },
  );
  const isOverlay = useIsOverlay();
  if (!data) return isOverlay && <EmptyOverlay />;
  const options = { targetVp: settings.targetVp, reshuffle: settings.reshuffle };
  return <Playback {...props} options={options} available={data.events} />;
}
