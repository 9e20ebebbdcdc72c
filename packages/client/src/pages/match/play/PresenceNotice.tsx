import { canAbort, isLive } from '@evr/protocol';
import { getOpponent, type Side } from '@evr/game';
import { useState, type ReactElement } from 'react';
import { useTapGuard } from '../../../base/browser/tap-guard.ts';
import { useElapsed } from '../../../base/browser/useElapsed.ts';
import { formatClockTime } from '../../../base/i18n/time.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { getSeatName } from '../../../shell/players/seat-name.ts';
import { type KnownMatch, type TimedPresence } from '../network/match-state.ts';
import { useMatchAction } from './useMatchAction.ts';

type PresenceIssue = 'notCome' | 'left' | 'stalls' | 'youStall';

/** Returns the absence or stalling to show to the player, or null. */
export function getPresenceIssue(
  { you, status }: KnownMatch,
  presence: TimedPresence | null,
): PresenceIssue | null {
  if (!you || !presence || status !== 'running') return null;
  const { connected, arrived, claimableIn } = presence;
  const opponent = getOpponent(you);
  if (claimableIn[you] !== null && connected[you]) return 'youStall';
  if (!connected[opponent] && !arrived[opponent]) return 'notCome';
  if (claimableIn[opponent] === null) return null;
  return connected[opponent] ? 'stalls' : 'left';
}

interface PresenceNoticeProps {
  match: KnownMatch;
  you: Side;
  presence: TimedPresence;
  issue: PresenceIssue;
}

/** Counts down `claimableIn`, and then offers to claim the win or abort. */
export function PresenceNotice({ match, you, presence, issue }: PresenceNoticeProps): ReactElement {
  const t = useT();
  const { runCommand, busy, error } = useMatchAction(match.id);
  const [isWaiting, setWaiting] = useState(false);
  const claimableIn = presence.claimableIn[issue === 'youStall' ? you : getOpponent(you)];
  const elapsed = useElapsed(presence.readAt, claimableIn !== null);
  const remainingMs = claimableIn === null ? Infinity : Math.max(0, claimableIn - elapsed);
  const name = getSeatName(t, match.seats[getOpponent(you)]);
  const aborts = canAbort(match, match.view);
  const mayEnd = remainingMs === 0 || (aborts && issue === 'left');
  const notice = useTapGuard<HTMLDivElement>(`${mayEnd} ${isWaiting}`);

  if (issue === 'youStall') {
    return (
      <div className="match-notice match-notice--trouble">
        <span>
          <span role="alert">{t('leaver.youStall')}</span>{' '}
          <span role="timer">
            {t('leaver.theirCountdown', {
              name,
              time: formatClockTime(t, remainingMs),
              now: remainingMs === 0,
            })}
          </span>
        </span>
      </div>
    );
  }
  return (
    <div className="match-notice" ref={notice}>
      <span>
        <span role="status">{error ?? t(isWaiting ? 'leaver.waiting' : `leaver.${issue}`, { name })}</span>{' '}
        {match.clock?.running.length === 0 && isLive(match.settings.clock) && t('leaver.clockHeld')}
        {!mayEnd && !aborts && remainingMs !== Infinity && (
          <span role="timer">{t('leaver.countdown', { time: formatClockTime(t, remainingMs) })}</span>
        )}
      </span>
      {mayEnd && (
        <button
          className={`button ${isWaiting || aborts ? '' : 'button--primary'}`}
          aria-disabled={busy}
          onClick={() => runCommand(remainingMs === 0 ? 'claim' : 'abort')}
        >
          {t(aborts ? 'menu.abort' : 'leaver.claim')}
        </button>
      )}
      {mayEnd && !aborts && !isWaiting && (
        <button className="button" onClick={() => setWaiting(true)}>
          {t('leaver.wait')}
        </button>
      )}
    </div>
  );
}
