import { getOpponent, type Side } from '@evr/game';
import { isCorrespondence } from '@evr/protocol';
import type { ReactElement } from 'react';
import { useElapsed } from '../../../base/browser/useElapsed.ts';
import { formatClockTime } from '../../../base/i18n/time.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { getSeatName } from '../../../shell/players/seat-name.ts';
import type { KnownMatch, TimedPresence } from '../network/match-state.ts';

/** The clocks show the no-show deadline, so the notice is needed only with no clock or a disconnected opponent. */
export function shouldWarnOfNoShow(match: KnownMatch, presence: TimedPresence | null): boolean {
  const { you, status, settings, clock, view } = match;
  if (!you || presence?.noShowIn === undefined || status !== 'running' || view?.phase !== 'setup')
    return false;
  return !isCorrespondence(settings.clock) && (!clock || !presence.connected[getOpponent(you)]);
}

interface NoShowNoticeProps {
  match: KnownMatch;
  you: Side;
  presence: TimedPresence;
}

/** A player who has not picked characters also forfeits, so the notice asks for that first. */
export function NoShowNotice({ match, you, presence }: NoShowNoticeProps): ReactElement {
  const t = useT();
  const opponent = getOpponent(you);
  const remainingMs = Math.max(0, (presence.noShowIn ?? 0) - useElapsed(presence.readAt, true));
  const picked = match.view?.sides[you].picked === true;
  const name = getSeatName(t, match.seats[opponent]);
  const statusKey = presence.arrived[opponent] ? picked && 'leaver.waiting' : 'leaver.notCome';
  return (
    <div className="match-notice">
      <span>
        <span role="status">{statusKey && t(statusKey, { name })}</span>{' '}
        <span role="timer">{t('leaver.noShow', { picked, time: formatClockTime(t, remainingMs) })}</span>
      </span>
    </div>
  );
}
