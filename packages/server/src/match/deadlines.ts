/** Match deadlines and their outcomes. All times are site time. */
import { SIDES, getWaitingSides, type Side } from '@evr/game';
import { TIME_CONTROLS } from '@evr/protocol';
import { getEarliestClockExpiry, getClockExpiry, getPauseEnd } from './clock.ts';
import { createForfeitOutcome, type Outcome } from './outcomes.ts';
import { findBotToMove, type MatchRecord } from './record.ts';

/** The node that stored a move starts the bot immediately. After this delay, any node may. */
const BOT_TAKEOVER_MS = 2_000;

type Timed = Pick<MatchRecord, 'policy' | 'snapshot'>;

export const getNoShowDeadline = ({ policy, snapshot: { state, startedAt, clock } }: Timed): number =>
  policy.noShowMs !== null && state?.phase === 'setup'
    ? Math.max(startedAt, getPauseEnd(clock)) + policy.noShowMs
    : Infinity;

const getIdleDeadline = ({ policy, snapshot: { activeAt, clock } }: Timed): number =>
  Math.max(activeAt, getPauseEnd(clock)) + policy.idleMs;

/** Returns the milliseconds left for the character pick, or undefined if `policy.noShowMs` is null. */
export const getNoShowRemainingMs = (record: Timed, now: number): number | undefined =>
  getNoShowDeadline(record) === Infinity ? undefined : Math.max(0, getNoShowDeadline(record) - now);

/** Returns the expiry time of the pending rematch offer, or null if there is none. */
export function getRematchOfferExpiry({
  settings,
  snapshot: { rematch, offers },
}: Pick<MatchRecord, 'settings' | 'snapshot'>): number | null {
  return rematch.offeredBy && offers ? offers.lastAt + TIME_CONTROLS[settings.clock].offerMs : null;
}

/** Returns the side with an unexpired rematch offer, or null. */
export const getOfferingSide = (
  record: Pick<MatchRecord, 'settings' | 'snapshot'>,
  now: number,
): Side | null => ((getRematchOfferExpiry(record) ?? 0) > now ? record.snapshot.rematch.offeredBy : null);

/** Returns the outcome if one of the match's deadlines has passed, and null otherwise. */
export function getOverdueOutcome(record: MatchRecord, now: number): Outcome | null {
  if (record.status === 'finished') return null;
  const { clock, state } = record.snapshot;
  const clockExpiry = Math.min(getClockExpiry(clock, 'empire'), getClockExpiry(clock, 'rebels'));
  const noShow = getNoShowDeadline(record);
  const earliestDeadline = Math.min(clockExpiry, noShow, getIdleDeadline(record));
  if (earliestDeadline > now) return null;
  if (earliestDeadline === clockExpiry && earliestDeadline !== noShow)
    return createForfeitOutcome(
      record,
      SIDES.filter((side) => getClockExpiry(clock, side) === clockExpiry),
      'time',
    );
  return createForfeitOutcome(
    record,
    state ? getWaitingSides(state) : [],
    earliestDeadline === noShow ? 'noShow' : 'idle',
  );
}

/**
 * Returns a lower bound on the next deadline, treating stopped clocks as if they started at `now`. A move between two
 * humans can only increase it, so such a move need not update `wake_at`.
 */
export function getNextDeadline(record: MatchRecord, now = record.snapshot.activeAt): number | null {
  if (record.status === 'finished') return getRematchOfferExpiry(record);
  const { clock, activeAt } = record.snapshot;
  const idle = findBotToMove(record) ? activeAt + BOT_TAKEOVER_MS : getIdleDeadline(record);
  return Math.min(
    idle,
    getNoShowDeadline(record),
    getEarliestClockExpiry(clock, 'empire', now),
    getEarliestClockExpiry(clock, 'rebels', now),
  );
}
