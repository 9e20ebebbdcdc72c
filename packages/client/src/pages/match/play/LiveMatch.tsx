import { getOpponent, mapSides } from '@evr/game';
import { isCorrespondence, isLive } from '@evr/protocol';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { resumeBackgroundQueries } from '../../../api/index.ts';
import { createLazyModuleHook } from '../../../base/browser/lazy-module.ts';
import { useStore } from '../../../base/browser/store.ts';
import { useAfterFirstFrame } from '../../../base/browser/useAfterFirstFrame.ts';
import { getMatchPath, toSiteUrl } from '../../../base/browser/urls.ts';
import { Icon } from '../../../base/art/Icon.tsx';
import { ChatButton, ChatPanel, useChat } from '../../../features/chat/index.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { ReloadButton } from '../../../base/design/ReloadButton.tsx';
import { usePreviousMatchIds } from '../../../features/series/index.ts';
import { getProfilePath } from '../../../shell/players/paths.ts';
import { getNamesakeSuffix, getSeatName } from '../../../shell/players/seat-name.ts';
import { Table } from '../../../table/Table.tsx';
import { useMarkChatRead, useUnreadLines } from '../attention/useMarkRead.ts';
import { useTurnAlert } from '../attention/useTurnAlert.ts';
import type { MatchFeed } from '../network/feed.ts';
import type { MatchState } from '../network/match-state.ts';
import { AnnouncementNotice } from './AnnouncementNotice.tsx';
import type { ResultScreenState } from './Ending.tsx';
import { MatchMenu } from './MatchMenu.tsx';
import { SeatPortrait } from './SeatPortrait.tsx';
import { SeatStatus } from './SeatStatus.tsx';
import { useBanner } from './useBanner.tsx';
import { useBoard } from './useBoard.ts';
import { WakeLockNotice } from './WakeLockNotice.tsx';
import { useOrdersNotice } from '../../../features/orders/index.ts';
import './match.css';

const useEndingModule = createLazyModuleHook(() => import('./Ending.tsx'));

/** For a page that shows one match after another. */
export interface Embedding {
  /** Called once the table has shown the match's end. If set, a rematch is not followed. */
  onFinished?: () => void;
  /** Shown when the match has no notice of its own. */
  banner?: ReactNode;
}

/** Navigates to a rematch that starts while the page is open, but not to one that existed at mount. */
function useFollowRematch(next: string | null, follow: boolean): void {
  const [, navigate] = useLocation();
  const initialNext = useRef(next);
  useEffect(() => {
    if (follow && next && next !== initialNext.current) navigate(getMatchPath(next));
  }, [follow, next, navigate]);
}

function Spectators({ count }: { count: number }): ReactElement {
  const label = useT()('match.spectators', { count });
  return (
    <span className="match-spectators" role="img" aria-label={label} title={label}>
      <Icon name="eye" />
      {count}
    </span>
  );
}

interface LiveMatchProps extends Embedding {
  feed: MatchFeed;
  matchState: MatchState;
  cameToPlay: boolean;
}

export default function LiveMatch(props: LiveMatchProps): ReactNode {
  const { feed, matchState, onFinished } = props;
  const { match } = matchState;
  const t = useT();
  const { presence, chat: lines, live } = useStore(feed.state);
  const { board, play, sending, moveError: apiError } = useBoard(feed, match);
  const [resultScreen, setResultScreen] = useState<ResultScreenState>('coming');
  const banner = useBanner({
    match,
    presence,
    live,
    sending,
    moveError: apiError,
    isResultDismissed: resultScreen === 'putAside',
    myTurn: board?.active ?? true,
    cameToPlay: props.cameToPlay,
  });
  const chat = useChat(
    match,
    lines,
    (line) => feed.addChatLine(line),
    useUnreadLines(match.id),
    usePreviousMatchIds(match),
  );
  const names = mapSides(
    (side) => getSeatName(t, match.seats[side]) + getNamesakeSuffix(t, match.seats, side),
  );
  const title = t('match.versus', names);
  const isSlow = isCorrespondence(match.settings.clock);
  const spectators = presence?.spectators ?? 0;
  const withChat = match.you === null || match.settings.opponent === 'human';
  // The requests wait for the table's first frame, which they would delay.
  const isPainted = useAfterFirstFrame();
  const endingModule = useEndingModule(isPainted && match.view?.phase !== 'setup');
  useEffect(() => {
    if (isPainted) resumeBackgroundQueries();
  }, [isPainted]);
  const reported = useRef(false);

  useTurnAlert(match.id, title, board?.active ?? false);
  useMarkChatRead(match.id, lines, chat.unread);
  useFollowRematch(match.rematch.next, !onFinished);
  const isOpponentAway = match.you !== null && presence?.connected[getOpponent(match.you)] === false;
  const ordersNotice = useOrdersNotice(match, {
    isEnabled: isSlow || (isOpponentAway && !match.clock),
    isOpponentAway,
  });
  const otherBanner = banner ?? props.banner;

  function handleSettled(): void {
    if (match.status !== 'finished' || reported.current) return;
    reported.current = true;
    onFinished?.();
  }

  if (!board) return null;
  return (
    <main className="match" data-match={match.id} data-version={match.version} data-live={board.live}>
      <h1 className="visually-hidden">{title}</h1>
      <Table
        viewer={match.you ?? 'spectator'}
        view={board.view}
        events={board.events}
        onMove={board.live && match.you ? play : undefined}
        players={mapSides((side) => ({
          name: names[side],
          profile:
            match.seats[side]?.kind === 'account'
              ? toSiteUrl(getProfilePath(match.seats[side].name))
              : undefined,
          portrait: <SeatPortrait seat={match.seats[side]} />,
          bot: match.seats[side]?.kind === 'bot',
          extra: <SeatStatus side={side} matchState={matchState} presence={presence} live={live} />,
        }))}
        toolbar={
          <>
            <MatchMenu match={match} lines={lines} spectators={spectators} />
            {withChat && <ChatButton chat={chat} />}
            {spectators > 0 && <Spectators count={spectators} />}
          </>
        }
        banner={
          <>
            {ordersNotice}
            {otherBanner}
            <WakeLockNotice
              enabled={match.you !== null && match.status === 'running' && !isSlow}
              isWaiting={!board.active && board.view.phase !== 'dominance'}
              isCovered={Boolean(otherBanner)}
            />
            <AnnouncementNotice />
          </>
        }
        sidebar={withChat ? <ChatPanel chat={chat} docked /> : undefined}
        ending={
          endingModule === 'failed' ? (
            <ReloadButton />
          ) : (
            endingModule !== 'coming' && <endingModule.Ending match={match} onStateChange={setResultScreen} />
          )
        }
        endedBy={match.ending}
        showsTips
        // In a slow match the server makes them, by a standing order.
        allowsForcedMoves={!isSlow}
        catchUp={match.you && !isLive(match.settings.clock) ? { matchId: match.id, isSlow } : undefined}
        onSettled={handleSettled}
      />
    </main>
  );
}
