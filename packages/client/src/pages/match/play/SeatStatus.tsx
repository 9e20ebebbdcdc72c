import type { Side } from '@evr/game';
import { TIME_CONTROLS } from '@evr/protocol';
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from '../../../base/browser/store.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { SeriesWins, useMatchSeries } from '../../../features/series/index.ts';
import { SeatMark } from '../../../shell/players/SeatMark.tsx';
import { serverDownStore } from '../../../api/index.ts';
import { requestSound } from '../../../base/sound/requestSound.ts';
import type { KnownMatch, MatchState, TimedPresence } from '../network/match-state.ts';
import { formatClockTime } from '../../../base/i18n/time.ts';
import { useElapsed } from '../../../base/browser/useElapsed.ts';

const LOW_MS = 20_000;
const TICKING_SECONDS = 10;

interface ClockProps {
  remaining: number;
  readAt: number;
  running: boolean;
  mine: boolean;
  /** Set while the server is known to be down, because it refunds its downtime. */
  paused: boolean;
}

function Clock({ remaining, readAt, running, mine, paused }: ClockProps): ReactElement {
  const t = useT();
  const elapsed = useElapsed(readAt, running);
  const [elapsedAtPause, setElapsedAtPause] = useState<number | null>(null);
  if (paused !== (elapsedAtPause !== null)) setElapsedAtPause(paused ? elapsed : null);
  const remainingMs = remaining - (elapsedAtPause ?? elapsed);
  const seconds = Math.ceil(remainingMs / 1000);

  useEffect(() => {
    if (mine && running && seconds > 0 && seconds <= TICKING_SECONDS) requestSound('tick');
  }, [mine, running, seconds]);

  return (
    <span
      className="match-clock"
      role="timer"
      data-running={running && !paused}
      data-low={remainingMs < LOW_MS}
    >
      <span className="visually-hidden">{t('match.timeLeft')} </span>
      {formatClockTime(t, remainingMs)}
    </span>
  );
}

interface SeatStatusProps {
  side: Side;
  matchState: MatchState;
  presence: TimedPresence | null;
  live: boolean;
}

/** Until `side` has picked characters, its clock shows the time to the no-show deadline. */
function getDisplayedTime({ policy, settings, view }: KnownMatch, side: Side, remaining: number): number {
  if (policy.noShowMs === null || view?.phase !== 'setup' || view.sides[side].picked) return remaining;
  return remaining - (TIME_CONTROLS[settings.clock].initialMs - policy.noShowMs);
}

/** Shows a player's series wins, connection status and clock. */
export function SeatStatus({ side, matchState, presence, live }: SeatStatusProps): ReactElement {
  const t = useT();
  const { clock, you, seats, status } = matchState.match;
  const connected =
    live && side !== you && seats[side]?.kind !== 'bot' ? presence?.connected[side] : undefined;
  const isServerDown = useStore(serverDownStore);
  const series = useMatchSeries(matchState.match);
  const label = t(connected ? 'match.connected' : 'match.away');
  return (
    <span className="match-seat">
      {series && <SeriesWins wins={matchState.match.score[side]} bestOf={series.bestOf} />}
      {seats[side]?.kind === 'account' && <SeatMark seat={seats[side]} />}
      {connected !== undefined && (
        <span
          className="match-presence"
          data-connected={connected}
          role="img"
          aria-label={label}
          title={label}
        />
      )}
      {clock && (
        <Clock
          remaining={getDisplayedTime(matchState.match, side, clock.remaining[side])}
          readAt={matchState.clockReadAt}
          running={status === 'running' && clock.running.includes(side)}
          mine={side === you}
          paused={!live && isServerDown}
        />
      )}
    </span>
  );
}
