/** Pure rules for when a user is called. */
import { EVENING, MAX_CALLS_PER_DAY } from '@evr/protocol';
import type { CallsTable, CallSubscriptionsTable } from './tables.ts';

const MINUTE_MS = 60_000;
export const CALL_RETENTION_MS = 24 * 60 * MINUTE_MS;
const MIN_CALL_INTERVAL_MS = 20 * MINUTE_MS;
const MIN_SAME_CALLER_INTERVAL_MS = 180 * MINUTE_MS;

/** Nobody is called before `min`, because the offer may be paired at once, or after `max`. */
const OFFER_AGE_MS = { min: 3_000, max: 15 * MINUTE_MS };

export const isAnnounceable = ({ waitedMs }: { waitedMs: number }): boolean =>
  waitedMs >= OFFER_AGE_MS.min && waitedMs <= OFFER_AGE_MS.max;

export function isSubscribedAt(
  { until, evenings, time_zone }: Omit<CallSubscriptionsTable, 'user_id'>,
  now: number,
): boolean {
  if (until > now) return true;
  const { dayOfWeek, hour } = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(time_zone);
  return evenings.includes(String(dayOfWeek)) && hour >= EVENING.startHour && hour < EVENING.endHour;
}

/** Whether a user who has received `earlierCalls` may be called for `callerId` at `now`. */
export function isWithinCap(
  earlierCalls: readonly Omit<CallsTable, 'user_id'>[],
  callerId: string,
  now: number,
): boolean {
  const recent = earlierCalls.filter(({ at }) => now - at < CALL_RETENTION_MS);
  return (
    recent.length < MAX_CALLS_PER_DAY &&
    recent.every(
      ({ at, caller_id }) =>
        now - at >= (caller_id === callerId ? MIN_SAME_CALLER_INTERVAL_MS : MIN_CALL_INTERVAL_MS),
    )
  );
}
