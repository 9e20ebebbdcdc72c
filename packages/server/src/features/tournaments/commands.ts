/** Organiser commands. Each `Command` runs under the tournament's row lock and is idempotent. */
import { sql } from 'kysely';
import { countPlannedRounds, MIN_ENTRANTS, type User } from '@evr/protocol';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { enqueueAnnouncement } from './announcements.ts';
import { sendNotices } from './notices.ts';
import { CANCEL_CONTEST_JOB } from './results.ts';
import {
  matchesEntry,
  findTable,
  matchesTable,
  getTablePlayers,
  readEntrants,
  assertUnfinished,
  listOrganiserIds,
  listUndecidedTables,
  type Changes,
} from './repository.ts';
import type { PairingRow, TournamentRow } from './tables.ts';
import type { ChangeDependencies } from './dependencies.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import { INITIAL_RATING } from '../ratings/index.ts';

export const MAX_CORRECTIONS = 500;

export type Command<Body = unknown> = (
  services: ChangeDependencies,
  transaction: Database,
  row: TournamentRow,
  body: Body,
  user: User,
) => Changes | Promise<Changes>;

/** Stores the entrants' ratings, which fixes the seeds, and the round count. `now` is site time. */
export async function startTournament(
  transaction: Database,
  { id, format, rounds }: TournamentRow,
  now: number,
): Promise<Changes> {
  const userIds = (await readEntrants(transaction, id)).map((entrant) => entrant.id);
  const getSeat = await lookUpUsers(transaction, userIds);
  const entrantRatings = userIds.map(
    (userId) => sql`when ${userId} then ${sql.lit(getSeat(userId).rating ?? INITIAL_RATING.rating)}`,
  );
  await transaction
    .updateTable('tournament_entrants')
    .set({ rating: sql`case user_id ${sql.join(entrantRatings, sql` `)} else rating end` })
    .where('tournament_id', '=', id)
    .execute();
  const planned_rounds = format === 'swiss' ? countPlannedRounds(format, userIds.length, rounds) : null;
  return { status: 'running', next_round_at: now, planned_rounds };
}

export const startManually: Command = async ({ heartbeat }, transaction, row) => {
  assertUnfinished(row);
  if (row.status === 'running') return null;
  if ((await readEntrants(transaction, row.id)).length < MIN_ENTRANTS)
    throw new ApiError('illegal', `A tournament needs at least ${MIN_ENTRANTS} players.`);
  return startTournament(transaction, row, heartbeat.now());
};

export function assertRunning(row: TournamentRow): void {
  assertUnfinished(row);
  if (row.status === 'open') throw new ApiError('notStarted', 'This tournament has not started.');
}

export const setPaused =
  (paused: boolean): Command =>
  (_services, _transaction, row) => {
    assertRunning(row);
    return row.paused === Number(paused) ? null : { paused: Number(paused) };
  };

export const skipPause: Command = ({ heartbeat }, _transaction, row) => {
  assertRunning(row);
  return row.next_round_at === null ? null : { next_round_at: heartbeat.now(), paused: 0 };
};

const enqueueCancellations = (
  { jobs }: ChangeDependencies,
  transaction: Database,
  tables: readonly PairingRow[],
): Promise<void> =>
  jobs.addAll(
    transaction,
    tables.map(({ match_id, series_id }) => jobs.createRow(CANCEL_CONTEST_JOB, { match_id, series_id })),
  );

/** Notifies the organisers and the remaining entrants, except `user`, who cancelled it. */
export async function cancelTournament(
  services: ChangeDependencies,
  transaction: Database,
  row: TournamentRow,
  _body?: unknown,
  user?: Pick<User, 'id'>,
): Promise<Changes> {
  if (row.status === 'cancelled') return null;
  assertUnfinished(row);
  await enqueueCancellations(services, transaction, await listUndecidedTables(transaction, row));
  await enqueueAnnouncement(services, transaction, row, 'cancelled');
  const entrantIds = (await readEntrants(transaction, row.id))
    .filter(({ status }) => status === 'active' || status === 'paused')
    .map(({ id }) => id);
  const recipientIds = [...entrantIds, ...(await listOrganiserIds(transaction, row))];
  await sendNotices(
    services,
    transaction,
    row,
    'tournamentCancelled',
    recipientIds.filter((id) => id !== user?.id),
  );
  return {
    status: 'cancelled',
    next_round_at: null,
    paused: 0,
    finished_at: Math.floor(services.jobs.now()),
  };
}

export const removeEntrant: Command<{ user: string }> = async (services, transaction, row, { user }) => {
  assertUnfinished(row);
  const [entry] = await readEntrants(transaction, row.id, [user]);
  if (!entry) throw new ApiError('notFound', 'That user is not in this tournament.');
  if (entry.status === 'removed') return null;
  await sendNotices(services, transaction, row, 'tournamentRemoved', [user]);
  await transaction
    .updateTable('tournament_entrants')
    .set({ status: 'removed', ...(row.status === 'open' && { joined_version: null }) })
    .where(matchesEntry(row.id, user))
    .execute();
  return {};
};

export async function assertMayAdvance(
  db: Database,
  row: TournamentRow,
  winner: string | null,
): Promise<void> {
  if (row.format !== 'knockout' || winner === null) return;
  if ((await readEntrants(db, row.id, [winner]))[0]?.status === 'removed')
    throw new ApiError('illegal', 'A player who was removed cannot win a table in a knockout.');
}

interface Correction {
  round: number;
  table: number;
  winner: string | null;
}

export async function correctResult(
  services: ChangeDependencies,
  transaction: Database,
  row: TournamentRow,
  { round, table, winner }: Correction,
): Promise<Changes> {
  const tableKey = { tournament_id: row.id, round, table_number: table };
  const pairing = await findTable(transaction, tableKey);
  if (!pairing || round > row.round) throw new ApiError('notFound', 'There is no such table.');
  if (row.status === 'cancelled') throw new ApiError('finished', 'This tournament was cancelled.');
  if (pairing.second_id === null) throw new ApiError('illegal', 'A bye has no result to correct.');
  if (winner === null ? row.format === 'knockout' : !getTablePlayers(pairing).includes(winner))
    throw new ApiError('illegal', 'The winner must be one of the two players.');
  const outcome = winner ? 'win' : 'draw';
  if (pairing.outcome === outcome && pairing.winner_id === winner) return null;
  if (row.format === 'knockout' && round < row.paired_round)
    throw new ApiError('illegal', "A knockout's result is final once the next round has been paired.");
  await assertMayAdvance(transaction, row, winner);
  const earlier = await transaction
    .selectFrom('tournament_corrections')
    .select('version')
    .where('tournament_id', '=', row.id)
    .execute();
  services.limits.assertBelowLimit(earlier.length, MAX_CORRECTIONS, 'corrections in a tournament');

  await transaction
    .updateTable('tournament_pairings')
    .set({ outcome, winner_id: winner, settled: 1 })
    .where(matchesTable(tableKey))
    .execute();
  const before = { old_outcome: pairing.outcome, old_winner_id: pairing.winner_id };
  await transaction
    .insertInto('tournament_corrections')
    .values({ ...tableKey, ...before, version: row.version, winner_id: winner, at: Date.now() })
    .execute();
  if (pairing.outcome === null) await enqueueCancellations(services, transaction, [pairing]);
  await enqueueAnnouncement(services, transaction, row, 'correction', { round, table });
  const recipientIds = (await readEntrants(transaction, row.id, getTablePlayers(pairing)))
    .filter(({ status }) => status !== 'removed')
    .map(({ id }) => id);
  await sendNotices(services, transaction, row, 'tournamentCorrected', recipientIds);
  return {};
}
