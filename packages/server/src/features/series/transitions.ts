/** State transitions of a series: ready flags, the end of a break, and stopping. */
import { mapSides, getOpponent, SIDES } from '@evr/game';
import type { User } from '@evr/protocol';
import { createAbortOutcome, createResignOutcome } from '../../match/outcomes.ts';
import type { Services } from '../feature.ts';
import { requireSeat } from '../../match/match-service.ts';
import { findUserSide, type MatchRecord } from '../../match/record.ts';
import type { JobKind } from '../../platform/jobs/job.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { findUser, isActive } from '../../platform/users/user-rows.ts';
import { getSeatHolder } from '../../platform/users/seats.ts';
import { getBreakEndTime, readSeries, findSeriesId, type SeriesState } from './state.ts';
import { getNoShowTimeoutMs, startBestOf } from './start.ts';

export type Dependencies = Services<'storage' | 'jobs' | 'matches' | 'matchFactory'>;

export const END_BREAK_JOB: JobKind<{ series: string; after: string }> = { name: 'series.endBreak' };
export const END_RUNNING_MATCH_JOB: JobKind<string> = { name: 'series.clearTable' };
/** Notifies a series' tournament that the series has a new match or has been stopped. */
export const SERIES_CHANGED_JOB: JobKind<{ series: string; tournament: string }> = { name: 'series.changed' };

export async function beginBreak(services: Dependencies, record: MatchRecord): Promise<void> {
  const { storage, jobs } = services;
  const series = await findSeriesId(storage.db, record);
  if (!series || (await readSeries(services, series)).status !== 'break') return;
  await jobs.add(
    storage.db,
    END_BREAK_JOB,
    { series, after: record.id },
    { key: record.id, runAt: getBreakEndTime(record) },
  );
}

async function startNextMatch(
  { matchFactory, jobs }: Dependencies,
  transaction: Database,
  { row, matches }: SeriesState,
  last: MatchRecord,
): Promise<MatchRecord> {
  // The no-op update locks the row, which serializes this transaction with `stopSeries`.
  const lockQuery = transaction
    .updateTable('series')
    .set({ stopped: 0 })
    .where('id', '=', row.id)
    .where('stopped', '=', 0);
  if (!(await lockQuery.returning('id').executeTakeFirst()))
    throw new ApiError('finished', 'This series has finished.');
  const { settings, origin, creatorId, policy, seats, snapshot } = last;
  // Matches without a clock, and matches against a bot, get no no-show timeout.
  const defaultNoShowMs =
    settings.clock === 'none' || settings.opponent !== 'human' ? null : getNoShowTimeoutMs(settings.clock);
  const next = await matchFactory.startMatch(transaction, {
    seats: mapSides((side) => getSeatHolder(seats[getOpponent(side)])),
    score: mapSides((side) => snapshot.score[getOpponent(side)]),
    settings,
    creatorId,
    origin,
    policy: { ...policy, abort: false, noShowMs: policy.noShowMs ?? defaultNoShowMs },
  });
  await transaction
    .insertInto('series_matches')
    .values({ match_id: next.id, series_id: row.id, number: matches.length + 1 })
    .execute();
  if (row.tournament_id)
    await jobs.add(transaction, SERIES_CHANGED_JOB, { series: row.id, tournament: row.tournament_id });
  return next;
}

/** Starts the match that follows `after`. Idempotent. Stops the series if a player is no longer eligible. */
export async function endBreak(services: Dependencies, id: string, after: string): Promise<void> {
  const state = await readSeries(services, id);
  if (state.status !== 'break' || state.last.id !== after) return;
  try {
    await services.matches.startNextMatch(after, (transaction, last) =>
      startNextMatch(services, transaction, state, last),
    );
  } catch (error) {
    if (!(error instanceof ApiError) || error.code === 'unavailable') throw error;
    const inactiveUserIds = [];
    for (const userId of SIDES.flatMap((side) => state.last.seats[side]?.id ?? []))
      if (!isActive(await findUser(services.storage.db, userId))) inactiveUserIds.push(userId);
    await stopSeries(services, id, inactiveUserIds.length === 1 ? inactiveUserIds[0] : undefined);
  }
}

/** Sets the user's ready flag, and starts the next match once both players are ready. Idempotent. */
export async function setReady(
  services: Dependencies,
  id: string,
  record: MatchRecord,
  user: User,
  ready: boolean,
): Promise<void> {
  const side = requireSeat(record, user);
  if (record.status !== 'finished') throw new ApiError('notFinished', 'This match has not finished.');
  const { last, status } = await readSeries(services, id);
  if (last.id !== record.id) return;
  if (status === 'finished') throw new ApiError('finished', 'This series has finished.');
  await services.storage.db
    .updateTable('series_matches')
    .set(`${side}_ready`, Number(ready))
    .where('match_id', '=', record.id)
    .execute();
  if (Object.values((await readSeries(services, id)).ready).every(Boolean))
    await endBreak(services, id, record.id);
}

/** Offers or accepts a new series with the terms of finished series `id`. Resolves to its last match. Idempotent. */
export async function requestSeriesRematch(
  services: Dependencies,
  id: string,
  user: User,
): Promise<MatchRecord> {
  const { row, last, status } = await readSeries(services, id);
  requireSeat(last, user);
  if (row.tournament_id) throw new ApiError('illegal', "A tournament's series has no rematch.");
  if (status !== 'finished') throw new ApiError('notFinished', 'This series has not finished.');
  return services.matches.requestRematch(last.id, user, (transaction, request) =>
    startBestOf(services.matchFactory, transaction, { ...request, score: undefined }, row.best_of),
  );
}

/** Ends the running match of a stopped series. */
export async function endRunningMatch(services: Dependencies, id: string): Promise<void> {
  const { row, last } = await readSeries(services, id);
  await services.matches.endMatch(last.id, (record) => {
    const side = findUserSide(record, row.forfeited_by ?? undefined);
    return side ? createResignOutcome(record, side) : createAbortOutcome('cancelled', []);
  });
}

/** Stops an undecided series: as a loss for `forfeitedBy`, or with no winner if that is undefined. */
export async function stopSeries(services: Dependencies, id: string, forfeitedBy?: string): Promise<void> {
  const { storage, jobs } = services;
  if ((await readSeries(services, id)).status === 'finished') return;
  await runInTransaction(storage.db, async (transaction) => {
    const stopped = await transaction
      .updateTable('series')
      .set({ stopped: 1, forfeited_by: forfeitedBy ?? null })
      .where('id', '=', id)
      .where('stopped', '=', 0)
      .returning('tournament_id as tournament')
      .executeTakeFirst();
    await jobs.add(transaction, END_RUNNING_MATCH_JOB, id, { key: id });
    if (stopped?.tournament)
      await jobs.add(transaction, SERIES_CHANGED_JOB, { series: id, tournament: stopped.tournament });
  });
  await endRunningMatch(services, id);
}
