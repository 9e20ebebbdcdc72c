import { getOpponent, SIDES } from '@evr/game';
import { isLive } from '@evr/protocol';
import { useEffect, useState, type ReactNode } from 'react';
import { useInbox } from '../../../shell/inbox/state.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { useEntries } from '../../../shell/inbox/useEntries.ts';
import { formatError, useLostSession, useUser } from '../../../api/index.ts';
import { getSeatName } from '../../../shell/players/seat-name.ts';
import type { KnownMatch, TimedPresence } from '../network/match-state.ts';
import { DismissibleNotice } from './DismissibleNotice.tsx';
import { NextMatchNotice } from './NextMatchNotice.tsx';
import { NoShowNotice, shouldWarnOfNoShow } from './NoShowNotice.tsx';
import { getPresenceIssue, PresenceNotice } from './PresenceNotice.tsx';
import { useSeatAdvice } from './useSeatAdvice.tsx';
import { useSlowMatchNotice } from './useSlowMatchNotice.tsx';
import { RestoredNotice } from './RestoredNotice.tsx';

/** Delays that keep a reload or a routine resynchronization from showing a banner. */
const OFFLINE_AFTER_MS = 600;
const LEFT_AFTER_MS = 2500;
const UNSENT_AFTER_MS = 2000;

function useDelayedFlag(condition: boolean, milliseconds: number): boolean {
  const [hasElapsed, setElapsed] = useState(false);
  useEffect(() => {
    if (!condition) return setElapsed(false);
    const timer = setTimeout(() => setElapsed(true), milliseconds);
    return () => clearTimeout(timer);
  }, [condition, milliseconds]);
  return condition && hasElapsed;
}

interface BannerOptions {
  match: KnownMatch;
  presence: TimedPresence | null;
  live: boolean;
  sending: boolean;
  moveError: unknown;
  /** True if the result screen, which shows rematch offers, has been dismissed. */
  isResultDismissed: boolean;
  myTurn: boolean;
  /** True if the visitor saw the invitation and did not choose to watch. */
  cameToPlay: boolean;
}

/** Returns the banner with the highest priority, or undefined. */
export function useBanner({
  match,
  presence,
  live,
  sending,
  moveError: apiError,
  isResultDismissed,
  myTurn,
  cameToPlay,
}: BannerOptions): ReactNode {
  const t = useT();
  const { you } = match;
  const issue = getPresenceIssue(match, presence);
  const offline = useDelayedFlag(!live, OFFLINE_AFTER_MS);
  const unsent = useDelayedFlag(sending, UNSENT_AFTER_MS);
  const noShow = shouldWarnOfNoShow(match, presence);
  const showsIssue = useDelayedFlag(issue !== null || noShow, LEFT_AFTER_MS);
  const turns = useEntries().flatMap((entry) => (entry.kind === 'turn' ? entry.match : []));
  const userId = useUser()?.id;
  const signedOut = useLostSession() !== null;
  const isInboxLoaded = useInbox().readAt !== null;
  const advice = useSeatAdvice(match, !myTurn && isInboxLoaded && turns.length === 0);
  const slowMatchNotice = useSlowMatchNotice(match, presence);
  const [dismissed, setDismissed] = useState(false);
  const [isRestoreDismissed, setIsRestoreDismissed] = useState(false);

  if (offline || unsent) {
    return (
      <div className="match-notice match-notice--trouble" role="alert">
        <span className="spinner" />
        {t(!offline ? 'match.sending' : sending ? 'match.offlineWithMove' : 'match.offline')}
      </div>
    );
  }
  if (apiError) {
    return (
      <div className="match-notice match-notice--trouble" role="alert">
        {formatError(t, apiError)}
      </div>
    );
  }
  if (match.restored && match.status === 'running' && !isRestoreDismissed)
    return <RestoredNotice match={match} onDismiss={() => setIsRestoreDismissed(true)} />;
  if (advice) return advice;
  if (isResultDismissed && you && match.rematch.offeredBy === getOpponent(you)) {
    return (
      <div className="match-notice" role="status">
        {t('ending.rematchOffered', { name: getSeatName(t, match.seats[getOpponent(you)]) })}
      </div>
    );
  }
  const seated = SIDES.some((side) => match.seats[side]?.id === userId);
  if (cameToPlay && !seated && !signedOut && !dismissed) {
    return <DismissibleNotice text={t('match.seatTaken')} onDismiss={() => setDismissed(true)} />;
  }
  // If both players are connected, do not suggest another match.
  const [next] = turns;
  const mayMoveOn = you && match.status === 'running' && !isLive(match.settings.clock) && !myTurn && !sending;
  const opponentHere = you && presence?.connected[getOpponent(you)] && match.settings.opponent === 'human';
  // The inbox bar already leads to one untimed match.
  const isInBar = turns.length === 1 && !next?.clock;
  if (next && !isInBar && mayMoveOn && !opponentHere && (issue === null || issue === 'notCome'))
    return <NextMatchNotice next={next.id} count={turns.length} />;
  if (slowMatchNotice) return slowMatchNotice;
  if (!showsIssue || !presence || !you) return undefined;
  if (noShow) return <NoShowNotice match={match} you={you} presence={presence} />;
  if (!issue) return undefined;
  return <PresenceNotice match={match} you={you} presence={presence} issue={issue} />;
}
