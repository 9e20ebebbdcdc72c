import type { Inbox } from '@evr/protocol';
import { useLayoutEffect, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { suspendPointerEvents } from '../../base/browser/tap-guard.ts';
import { useElapsed } from '../../base/browser/useElapsed.ts';
import { formatClockTime } from '../../base/i18n/time.ts';
import { useT } from '../../base/i18n/useT.ts';
import type { Entry } from '../../shell/inbox/entries.ts';
import { useInbox } from '../../shell/inbox/state.ts';
import { useConnection } from '../../api/index.ts';
import { getBotMatchPath } from '../device-matches/index.ts';
import { useBotLevel } from '../lobby/index.ts';

const LOW_MS = 30_000;
const HOUR_MS = 60 * 60_000;
const OFFER_BOT_AFTER_MS = 20_000;
const TABLE_PATH_PATTERN = /^\/(m\/|local|tutorial|puzzles)/;

/** Returns the time at `readAt` and its direction: 1 counts up, -1 counts down, 0 is stopped. */
function getTimerValue(entry: Entry): [milliseconds: number, direction: number] | null {
  if ('seek' in entry) return entry.seek.delay > 0 ? [entry.seek.delay, -1] : [entry.seek.waited, 1];
  if (!('match' in entry)) return null;
  const { clock, you, noShowIn } = entry.match;
  if (noShowIn !== undefined) return [noShowIn, -1];
  const running = clock?.running.includes(you);
  return clock && (running || entry.kind === 'live') ? [clock.remaining[you], running ? -1 : 0] : null;
}

/** Shows the player's remaining time, or the duration of the search. */
export function EntryTimer({ entry }: { entry: Entry }): ReactNode {
  const t = useT();
  const { readAt } = useInbox();
  const offline = useConnection() === 'offline';
  const [time, direction] = getTimerValue(entry) ?? [null, 0];
  const elapsed = useElapsed(readAt ?? 0, time !== null && time < HOUR_MS && direction !== 0 && !offline);
  if (time === null) return null;
  // The server pauses all clocks during its downtime, so the remaining time is unknown.
  if (offline && time < HOUR_MS) return <span className="hint">{t('inbox.offline')}</span>;
  const now = time + direction * elapsed;
  return (
    <span
      role="timer"
      aria-live="off"
      data-running={direction !== 0}
      data-low={'match' in entry && now < LOW_MS}
    >
      {formatClockTime(t, now)}
    </span>
  );
}

/** Offers a local bot match after `OFFER_BOT_AFTER_MS`, or once members have been called. The search continues meanwhile. */
export function BotMatchOffer({ seek }: { seek: NonNullable<Inbox['seek']> }): ReactNode {
  const t = useT();
  const [path, navigate] = useLocation();
  const [level] = useBotLevel();
  const { readAt, calledCount } = useInbox();
  const waited = seek.waited + useElapsed(readAt ?? 0, true);
  const due = waited >= OFFER_BOT_AFTER_MS || seek.delay > 0 || Boolean(calledCount);
  // The button increases the bar's height on phones, which shifts the layout.
  useLayoutEffect(() => {
    if (due) suspendPointerEvents(document.getElementById('root'));
  }, [due]);
  if (!due || TABLE_PATH_PATTERN.test(path)) return null;
  return (
    <div className="inbox-row__answers">
      <button className="button" onClick={() => navigate(getBotMatchPath(level))}>
        <Icon name="bot" />
        {t('pairing.botMeanwhile')}
      </button>
    </div>
  );
}
