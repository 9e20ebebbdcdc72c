/** Queries of the tournament tables. Every change locks the `tournaments` row first. */
import type { TournamentPairing, User } from '@evr/protocol';
import type { Expression, ExpressionBuilder, SqlBool, Updateable } from 'kysely';
import type { JobKind } from '../../platform/jobs/job.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { Tables } from '../../platform/storage/tables.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { notifyInboxes } from './inbox.ts';
import type { Competition, Entrant, Field, Pairing } from './rules/competition.ts';
import type { PairingRow, TournamentRow } from './tables.ts';
import type { ChangeDependencies } from './dependencies.ts';

/** Runs a tournament's due steps. */
export const ADVANCE_JOB: JobKind<string> = { name: 'tournament.advance' };

const createNotFoundError = (): ApiError => new ApiError('notFound', 'There is no such tournament.');

export const findTournament = (db: Database, id: string): Promise<TournamentRow | undefined> =>
  db.selectFrom('tournaments').selectAll().where('id', '=', id).executeTakeFirst();

export async function getTournament(db: Database, id: string): Promise<TournamentRow> {
  const row = await findTournament(db, id);
  if (!row) throw createNotFoundError();
  return row;
}

export const isOver = ({ status }: TournamentRow): boolean => status === 'finished' || status === 'cancelled';

export function assertUnfinished(row: TournamentRow): void {
  if (isOver(row)) throw new ApiError('finished', 'This tournament is over.');
}

/** The creator, followed by the co-organisers. */
export async function listOrganiserIds(db: Database, { id, organiser_id }: TournamentRow): Promise<string[]> {
  const query = db.selectFrom('tournament_organisers').select('organiser_id').where('tournament_id', '=', id);
  return [organiser_id, ...(await query.orderBy('organiser_id').execute()).map((row) => row.organiser_id)];
}

export const isOrganiser = async (db: Database, row: TournamentRow, user: User): Promise<boolean> =>
  (await listOrganiserIds(db, row)).includes(user.id);

export async function assertOrganiser(db: Database, row: TournamentRow, user: User): Promise<void> {
  if (!(await isOrganiser(db, row, user))) throw new ApiError('forbidden', 'Only an organiser can do that.');
}

/** A condition on `tournaments`: the user is its creator or a co-organiser. */
export const isOrganisedBy =
  (userId: string) =>
  (where: ExpressionBuilder<Tables, 'tournaments'>): Expression<SqlBool> =>
    where('tournaments.organiser_id', '=', userId).or(
      'tournaments.id',
      'in',
      where
        .selectFrom('tournament_organisers as co')
        .select('co.tournament_id')
        .where('co.organiser_id', '=', userId),
    );

/** New values for the `tournaments` row. Null means that no row was changed. */
export type Changes = Updateable<Tables['tournaments']> | null;

type ChangeFunction = (transaction: Database, row: TournamentRow) => Changes | Promise<Changes>;

export async function lockTournament(transaction: Database, id: string): Promise<TournamentRow> {
  const row = await transaction
    .updateTable('tournaments')
    .set((set) => ({ version: set.ref('version') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!row) throw createNotFoundError();
  return row;
}

/**
 * Runs `computeChanges` under the tournament's row lock. Unless it returns null, increments `version` and enqueues an
 * `ADVANCE_JOB`.
 */
export async function applyChange(
  services: ChangeDependencies,
  transaction: Database,
  id: string,
  computeChanges: ChangeFunction,
): Promise<void> {
  const row = await lockTournament(transaction, id);
  const changes = await computeChanges(transaction, row);
  if (!changes) return;
  await transaction
    .updateTable('tournaments')
    .set({ ...changes, version: row.version + 1 })
    .where('id', '=', id)
    .execute();
  await services.jobs.add(transaction, ADVANCE_JOB, id, { key: id });
  if (!changes.finished_at) return;
  const entrantIds = (await readEntrants(transaction, id)).map((entrant) => entrant.id);
  notifyInboxes(services, transaction, entrantIds);
}

/** Calls `applyChange` in a new transaction. */
export const changeTournament = (
  services: ChangeDependencies,
  id: string,
  computeChanges: ChangeFunction,
): Promise<void> =>
  runInTransaction(services.storage.db, (transaction) =>
    applyChange(services, transaction, id, computeChanges),
  );

export const matchesTable =
  ({ tournament_id, round, table_number }: Pick<PairingRow, 'tournament_id' | 'round' | 'table_number'>) =>
  (where: ExpressionBuilder<Tables, 'tournament_pairings'>): Expression<SqlBool> =>
    where.and({ tournament_id, round, table_number });

export const findTable = (
  db: Database,
  key: Parameters<typeof matchesTable>[0],
): Promise<PairingRow | undefined> =>
  db.selectFrom('tournament_pairings').selectAll().where(matchesTable(key)).executeTakeFirst();

export const matchesEntry =
  (tournament_id: string, user_id: string) =>
  (where: ExpressionBuilder<Tables, 'tournament_entrants'>): Expression<SqlBool> =>
    where.and({ tournament_id, user_id });

export const getTablePlayers = ({
  first_id,
  second_id,
}: Pick<PairingRow, 'first_id' | 'second_id'>): string[] =>
  second_id === null ? [first_id] : [first_id, second_id];

export const listUndecidedTables = (db: Database, row: TournamentRow): Promise<PairingRow[]> =>
  db
    .selectFrom('tournament_pairings')
    .selectAll()
    .where((where) => where.and({ tournament_id: row.id, round: row.paired_round, outcome: null }))
    .orderBy('table_number')
    .execute();

/** All entrants sorted by seed, or only the entries of `userIds`. */
export async function readEntrants(
  db: Database,
  id: string,
  userIds?: readonly string[],
): Promise<Entrant[]> {
  const rows = await db
    .selectFrom('tournament_entrants')
    .select(['user_id', 'status'])
    .where('tournament_id', '=', id)
    .where((where) => (userIds ? where('user_id', 'in', userIds) : where('joined_version', 'is not', null)))
    .orderBy('rating', 'desc')
    .orderBy('joined_version')
    .execute();
  return rows.map(({ user_id, status }, index) => ({ id: user_id, seed: index + 1, status }));
}

/** The data that decides an unplayed table of `players` in the last paired round. */
export async function readField(
  db: Database,
  row: TournamentRow,
  players: readonly string[],
): Promise<Field> {
  const secondTable = await findTable(db, {
    tournament_id: row.id,
    round: row.paired_round,
    table_number: 2,
  });
  return { format: row.format, entrants: await readEntrants(db, row.id, players), isOnlyTable: !secondTable };
}

const isPlayedOutcome = (outcome: PairingRow['outcome']): boolean =>
  outcome === null || outcome === 'win' || outcome === 'draw';

function listReports({
  first_id,
  second_id,
  first_report,
  second_report,
  settled,
}: Pick<PairingRow, 'first_id' | 'second_id'> & Partial<PairingRow>): TournamentPairing['reports'] {
  if (settled || second_id === null || !(first_report ?? second_report)) return undefined;
  const winners = { first: first_id, second: second_id, draw: null };
  return [
    ...(first_report ? [{ by: first_id, winner: winners[first_report] }] : []),
    ...(second_report ? [{ by: second_id, winner: winners[second_report] }] : []),
  ];
}

export interface StoredCompetition extends Competition {
  pairings: (Pairing & Pick<TournamentPairing, 'match' | 'series' | 'reports'>)[];
}

/** Bounds one query's rows. Outside a transaction, other work can run between two queries. */
const PAIRINGS_PER_QUERY = 256;

const PAIRING_COLUMNS = ['round', 'table_number', 'first_id', 'second_id', 'outcome', 'winner_id'] as const;

/** Includes pairings up to `row.round`, the last published round. */
export async function readCompetition(db: Database, row: TournamentRow): Promise<StoredCompetition> {
  const { id, format, round } = row;
  const entrants = await readEntrants(db, id);
  const roundsPerQuery = Math.ceil((2 * PAIRINGS_PER_QUERY) / Math.max(1, entrants.length));
  const pairings: StoredCompetition['pairings'] = [];
  for (let readRounds = 0; readRounds < round; readRounds += roundsPerQuery) {
    const rows = await db
      .selectFrom('tournament_pairings')
      .select(PAIRING_COLUMNS)
      .$if(row.over_the_board === 1, (query) => query.select(['first_report', 'second_report', 'settled']))
      .$if(row.over_the_board === 0, (query) => query.select(['match_id', 'series_id']))
      .where('tournament_id', '=', id)
      .where('round', '>', readRounds)
      .where('round', '<=', Math.min(round, readRounds + roundsPerQuery))
      .orderBy('round')
      .orderBy('table_number')
      .execute();
    for (const pairing of rows)
      pairings.push({
        round: pairing.round,
        table: pairing.table_number,
        players: getTablePlayers(pairing),
        seated: row.over_the_board ? isPlayedOutcome(pairing.outcome) : pairing.match_id !== null,
        reports: listReports(pairing),
        outcome: pairing.outcome,
        winner: pairing.winner_id,
        match: pairing.match_id ?? null,
        series: pairing.series_id ?? null,
      });
  }
  return {
    format,
    rounds: row.planned_rounds ?? row.rounds,
    hasLegacyStandings: row.standings_version === 1,
    round,
    pairings,
    entrants,
  };
}

/** Maps user IDs to their stored podium places. */
export async function readPodium(db: Database, id: string): Promise<Map<string, number>> {
  const query = db
    .selectFrom('tournament_entrants')
    .select(['user_id', 'place'])
    .where('tournament_id', '=', id);
  const rows = await query.where('place', 'is not', null).execute();
  return new Map(rows.map(({ user_id, place }) => [user_id, place ?? 0]));
}

/** Stores the podium, so that profiles need not compute standings. */
export async function storePodium(
  transaction: Database,
  row: TournamentRow,
  podium: ReadonlyMap<string, number>,
): Promise<void> {
  const entrants = transaction.updateTable('tournament_entrants');
  await entrants
    .set({ place: null })
    .where('tournament_id', '=', row.id)
    .where('place', 'is not', null)
    .execute();
  for (const [id, place] of podium) await entrants.set({ place }).where(matchesEntry(row.id, id)).execute();
}

/** Sorted, so that concurrent merges lock tournaments in the same order. */
export async function listEnteredIds(db: Database, userId: string): Promise<string[]> {
  const entries = db.selectFrom('tournament_entrants').select('tournament_id').where('user_id', '=', userId);
  return (await entries.orderBy('tournament_id').execute()).map(({ tournament_id }) => tournament_id);
}

export async function listUnclaimedIds(db: Database, id: string): Promise<string[]> {
  const query = db.selectFrom('tournament_entrants').select('user_id').where('tournament_id', '=', id);
  return (await query.where('unclaimed', '=', 1).execute()).map(({ user_id }) => user_id);
}
