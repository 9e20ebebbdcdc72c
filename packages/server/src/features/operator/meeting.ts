import type { Meeting, SiteInfo } from '@evr/protocol';
import type { Database } from '../../platform/storage/storage.ts';

const MEETING_DURATION = { hours: 3 };

/** Returns the start of the meeting in progress at `now`, or else of the next one. */
export function getMeetingStart({ weekday, time, timeZone }: Meeting, now: number): string {
  const earliest = Temporal.Instant.fromEpochMilliseconds(now)
    .subtract(MEETING_DURATION)
    .toZonedDateTimeISO(timeZone);
  const date = earliest.toPlainDate().add({ days: (weekday - earliest.dayOfWeek + 7) % 7 });
  const getStart = (weeks: number): number =>
    date.add({ weeks }).toZonedDateTime({ timeZone, plainTime: time }).epochMilliseconds;
  return new Date(getStart(getStart(0) > earliest.epochMilliseconds ? 0 : 1)).toISOString();
}

export async function readMeeting(db: Database): Promise<SiteInfo['meeting']> {
  const row = await db
    .selectFrom('meeting')
    .select(['weekday', 'time', 'time_zone as timeZone'])
    .executeTakeFirst();
  return row && { ...row, startsAt: getMeetingStart(row, Date.now()) };
}

export function storeMeeting(db: Database, { weekday, time, timeZone }: Meeting): Promise<unknown> {
  const row = { id: 1, weekday, time, time_zone: timeZone };
  return db
    .insertInto('meeting')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}
