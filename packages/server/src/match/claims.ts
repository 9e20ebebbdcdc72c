/** Computes when a win can be claimed from an absent or stalling player. All times are site time. */
import { getOpponent, type BySide, type Side } from '@evr/game';
import { STALL_LIMIT_MS, STALL_WARNING_MS, TIME_CONTROLS } from '@evr/protocol';
import { getNoShowDeadline } from './deadlines.ts';
import { hasPendingMove, type MatchRecord } from './record.ts';
import { isClockHeld } from './clock.ts';

/** A player's latest continuous presence in the match. `until` is Infinity while they are connected. */
export interface PresenceInterval {
  since: number;
  until: number;
}

export interface Claim {
  cause: 'absent' | 'stalled';
  /** The time from which the win can be claimed. */
  at: number;
}

/** Whether `side` is within `STALL_WARNING_MS` of `STALL_LIMIT_MS`, so that both players should be warned. */
export const isStalling = (record: MatchRecord, side: Side, now: number): boolean =>
  record.policy.claim &&
  record.snapshot.clock === null &&
  hasPendingMove(record, side) &&
  record.snapshot.askedSince[side] + STALL_LIMIT_MS - STALL_WARNING_MS <= now;

/** Returns the pending claim against `side`. Only time during which the opponent was present and waiting counts. */
export function computeClaim(
  record: MatchRecord,
  side: Side,
  intervals: BySide<PresenceInterval>,
  now: number,
): Claim | null {
  const claimTimeoutMs = TIME_CONTROLS[record.settings.clock].claimAfterMs;
  const claimant = intervals[getOpponent(side)];
  if (!record.policy.claim || claimTimeoutMs === null || !hasPendingMove(record, side)) return null;
  if (isClockHeld(record.snapshot.clock)) return null;
  if (claimant.until <= now || record.settings.opponent !== 'human') return null;
  const waitingSince = Math.max(record.snapshot.askedSince[side], claimant.since);
  const { until } = intervals[side];
  // A claim never precedes the no-show deadline set by `policy.noShowMs`.
  const noShowDeadline = getNoShowDeadline(record) === Infinity ? 0 : getNoShowDeadline(record);
  const absentAt =
    until <= now ? Math.max(Math.max(until, waitingSince) + claimTimeoutMs, noShowDeadline) : Infinity;
  const stalledAt = isStalling(record, side, now) ? waitingSince + STALL_LIMIT_MS : Infinity;
  if (absentAt <= stalledAt) return absentAt === Infinity ? null : { cause: 'absent', at: absentAt };
  return { cause: 'stalled', at: stalledAt };
}
