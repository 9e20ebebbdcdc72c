import type { ReactElement } from 'react';
import { useElapsed } from '../../../base/browser/useElapsed.ts';
import { formatClockTime } from '../../../base/i18n/time.ts';
import { useLanguage, useT, type Translate } from '../../../base/i18n/useT.ts';
import { formatDateTime, formatProgress, type TournamentState } from '../../../features/tournaments/index.ts';

const COUNT_DOWN_FROM_MS = 60 * 60_000;

/** Counts minutes also above an hour, where `formatClockTime` shows only hours. */
function formatRoundClock(t: Translate, remainingMs: number): string {
  const seconds = Math.ceil(remainingMs / 1000);
  if (seconds <= 0) return t('tournament.clock.over');
  return t('tournament.clock.left', {
    time: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  });
}

/** Shows the tournament's status and the time of its next round. */
export function Progress({ state }: { state: TournamentState }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const { tournament, clockOffset } = state;
  const { status, paused, nextRoundAt, startsAt, roundEndsAt } = tournament;
  const due = status === 'open' ? startsAt : nextRoundAt;
  // Used only to rerender: `performance.now()` pauses while a phone sleeps, so `Date.now()` gives the time.
  useElapsed(0, due !== null || roundEndsAt !== null);
  const now = Date.now() + clockOffset;

  function formatNextRound(): string | null {
    if (paused) return t('tournament.paused');
    if (!due) return null;
    const remainingMs = Date.parse(due) - now;
    if (remainingMs < COUNT_DOWN_FROM_MS)
      return t('tournament.nextIn', { status, time: formatClockTime(t, remainingMs) });
    return status === 'open' ? null : t('tournament.nextAt', { time: formatDateTime(language, due) });
  }

  const nextRoundText = formatNextRound();
  return (
    <p className="tournament-progress">
      <span role="status">{formatProgress(t, language, tournament)}</span>
      {nextRoundText && <span role="timer"> · {nextRoundText}</span>}
      {roundEndsAt && (
        <span role="timer" className="round-clock">
          {' '}
          {formatRoundClock(t, Date.parse(roundEndsAt) - now)}
        </span>
      )}
    </p>
  );
}
