/** Records abandoned matches and computes the resulting pairing delay. All timestamps are in site time. */
import type { Side } from '@evr/game';
import { isCorrespondence, isLive, TIME_CONTROLS } from '@evr/protocol';
import type { Services } from '../feature.ts';
import type { MatchRecord } from '../../match/record.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { isActive, lockUser } from '../../platform/users/user-rows.ts';

const ABANDONMENT_RETENTION_MS = 24 * 60 * 60_000;
/** This many abandonments cause no delay, which allows for connection failures. */
const MAX_UNPENALIZED_ABANDONMENTS = 2;
const FIRST_DELAY_MS = 2 * 60_000;
const MAX_DELAY_MS = 30 * 60_000;
/** An abort within this time counts as abandonment. A later one may be due to an absent opponent. */
const EARLY_ABORT_MS = 20_000;

/** Only a non-correspondence match between two humans that ended early can count as abandoned. */
export const canBeAbandoned = ({ settings, snapshot }: MatchRecord): boolean =>
  Boolean(snapshot.state && snapshot.ending) &&
  settings.opponent === 'human' &&
  !isCorrespondence(settings.clock);

/** Whether `side` spent more than half of a live clock on its last, unmade move. */
function hasStalledClock(record: MatchRecord, side: Side, endedAt: number): boolean {
  const { clock } = record.settings;
  const wasAsked = record.snapshot.interrupted?.waitingFor.includes(side) === true;
  return (
    isLive(clock) &&
    wasAsked &&
    endedAt - record.snapshot.askedSince[side] > TIME_CONTROLS[clock].initialMs / 2
  );
}

async function findAbandoningSides(
  { matchPresence }: Services<'matchPresence'>,
  record: MatchRecord,
): Promise<readonly Side[]> {
  const { ending, startedAt, endedAt = startedAt } = record.snapshot;
  const aborted = record.result?.reason === 'abort';
  // Aborting a private match is never penalized.
  if (!ending || (aborted && record.settings.visibility === 'private')) return [];
  switch (ending.cause) {
    case 'absent':
    case 'stalled':
      return ending.sides;
    case 'aborted':
      return endedAt - startedAt < EARLY_ABORT_MS ? ending.sides : [];
    case 'resigned':
      return ending.sides.filter((side) => hasStalledClock(record, side, endedAt));
    case 'time': {
      const intervals = await matchPresence.getIntervals(record);
      const wasAbsent = (side: Side): boolean =>
        intervals[side].until <= endedAt || intervals[side].since > endedAt;
      return ending.sides.filter(
        (side) => aborted || wasAbsent(side) || hasStalledClock(record, side, endedAt),
      );
    }
    default:
      return [];
  }
}

export async function recordAbandonments(
  services: Services<'storage' | 'heartbeat' | 'matchPresence'>,
  record: MatchRecord,
): Promise<void> {
  const at = record.snapshot.endedAt ?? services.heartbeat.now();
  for (const user_id of (await findAbandoningSides(services, record)).flatMap(
    (side) => record.seats[side]?.id ?? [],
  )) {
    await runInTransaction(services.storage.db, async (transaction) => {
      if (!isActive(await lockUser(transaction, user_id))) return;
      await transaction
        .insertInto('abandonments')
        .values({ user_id, match_id: record.id, at })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  }
}

/**
 * The earliest time at which the user can be paired. The delay doubles with each abandonment and starts at the latest
 * one.
 */
export async function getEarliestPairingTime(db: Database, userId: string, now: number): Promise<number> {
  const recent = await db
    .selectFrom('abandonments')
    .select('at')
    .where('user_id', '=', userId)
    .where('at', '>', now - ABANDONMENT_RETENTION_MS)
    .orderBy('at', 'desc')
    .execute();
  if (!recent[0] || recent.length <= MAX_UNPENALIZED_ABANDONMENTS) return now;
  return Math.max(
    now,
    recent[0].at +
      Math.min(FIRST_DELAY_MS * 2 ** (recent.length - MAX_UNPENALIZED_ABANDONMENTS - 1), MAX_DELAY_MS),
  );
}

export async function deleteExpiredAbandonments(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('abandonments')
    .where('at', '<=', now - ABANDONMENT_RETENTION_MS)
    .execute();
}
