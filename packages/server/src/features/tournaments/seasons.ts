/** A season stores only its settings. Its standings and trophies are derived from its finished tournaments. */
import {
  MAX_SEASON_TOURNAMENTS,
  type Season,
  type SeasonChange,
  type SeasonSummary,
  type Trophy,
  type User,
} from '@evr/protocol';
import type { SelectQueryBuilder } from 'kysely';
import { ApiError } from '../../platform/api-error.ts';
import type { Save } from '../../platform/idempotency.ts';
import { generateId } from '../../platform/ids.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { Tables } from '../../platform/storage/tables.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { assertNotMuted } from '../../platform/users/reachability.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import type { Services } from '../feature.ts';
import { getTablePlayers, isOrganisedBy } from './repository.ts';
import { getPoints, wasPlayed } from './rules/competition.ts';
import { assignPlaces, rankSeason, type RankedPlayer } from './season-standings.ts';
import type { SeasonRow, TournamentRow } from './tables.ts';

/** Unfinished seasons per creator, and the length of a user's list of seasons. */
const MAX_SEASONS = 20;

type SeasonIdQuery = SelectQueryBuilder<Tables, 'tournaments', { season_id: string | null }>;

const selectCoOrganisedIds = (db: Database, userId: string): SeasonIdQuery =>
  db.selectFrom('tournaments').select('season_id').where(isOrganisedBy(userId));

const selectPlayedIds = (db: Database, userId: string): SeasonIdQuery =>
  db
    .selectFrom('tournaments')
    .select('season_id')
    .where(
      'id',
      'in',
      db
        .selectFrom('tournament_entrants')
        .select('tournament_id')
        .where('user_id', '=', userId)
        .where('status', '!=', 'removed'),
    );

const includesSeason = async (query: SeasonIdQuery, id: string): Promise<boolean> =>
  (await query.where('season_id', '=', id).limit(1).executeTakeFirst()) !== undefined;

/** True for the season's creator, and for an organiser of any of its tournaments. */
export const isOrganising = async (db: Database, season: SeasonRow, userId: string): Promise<boolean> =>
  season.organiser_id === userId || includesSeason(selectCoOrganisedIds(db, userId), season.id);

export async function getSeason(db: Database, id: string): Promise<SeasonRow> {
  const row = await db.selectFrom('seasons').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new ApiError('notFound', 'There is no such season.');
  return row;
}

/** Oldest first, without cancelled ones. */
export async function listSeasonTournaments(db: Database, id: string): Promise<TournamentRow[]> {
  const query = db
    .selectFrom('tournaments')
    .selectAll()
    .where('season_id', '=', id)
    .where('status', '!=', 'cancelled');
  return (await query.orderBy('seq').execute()).sort((a, b) => getDate(a) - getDate(b));
}

const getDate = (row: TournamentRow): number => row.finished_at ?? row.starts_at ?? row.created_at;

export async function assertMayAddToSeason(db: Database, id: string, user: User): Promise<void> {
  const season = await getSeason(db, id);
  if (!(await isOrganising(db, season, user.id)))
    throw new ApiError('forbidden', "Only the season's organisers can add to it.");
  if (season.finished_at !== null) throw new ApiError('finished', 'That season has finished.');
  if ((await listSeasonTournaments(db, id)).length >= MAX_SEASON_TOURNAMENTS)
    throw new ApiError('full', `A season can have ${MAX_SEASON_TOURNAMENTS} tournaments.`);
}

export const createSeason = (
  { storage, limits }: Services<'storage' | 'limits'>,
  user: User,
  { name, bestCount = null }: { name: string; bestCount?: number | null },
  saveId: Save<string>,
): Promise<string> =>
  runInTransaction(storage.db, async (transaction) => {
    await assertNotMuted(transaction, user.id);
    const own = transaction.selectFrom('seasons').select('id').where('organiser_id', '=', user.id);
    const unfinished = await own.where('finished_at', 'is', null).execute();
    limits.assertBelowLimit(unfinished.length, MAX_SEASONS, 'unfinished seasons for each organiser');
    const row = {
      id: generateId(),
      name,
      organiser_id: user.id,
      best_count: bestCount,
      created_at: Date.now(),
    };
    await transaction.insertInto('seasons').values(row).execute();
    return saveId(transaction, row.id);
  });

export async function updateSeason(
  db: Database,
  id: string,
  user: User,
  { name, bestCount, finished }: SeasonChange,
): Promise<void> {
  const season = await getSeason(db, id);
  if (season.organiser_id !== user.id && !user.moderator)
    throw new ApiError('forbidden', "Only the season's creator can change it.");
  if (name !== undefined && name !== season.name) await assertNotMuted(db, user.id);
  if (finished && (await listSeasonTournaments(db, id)).some(({ status }) => status !== 'finished'))
    throw new ApiError('notFinished', "Finish or cancel the season's tournaments first.");
  const isFinished = finished ?? season.finished_at !== null;
  await db
    .updateTable('seasons')
    .set({ name, best_count: bestCount, finished_at: isFinished ? (season.finished_at ?? Date.now()) : null })
    .where('id', '=', id)
    .execute();
}

async function computeSeasonStandings(
  db: Database,
  season: SeasonRow,
  tournaments: readonly TournamentRow[],
): Promise<RankedPlayer[]> {
  const finished = tournaments.filter(({ status }) => status === 'finished');
  if (finished.length === 0) return [];
  const ids = finished.map(({ id }) => id);
  const entries = db
    .selectFrom('tournament_entrants')
    .select(['tournament_id', 'user_id'])
    .where('joined_version', 'is not', null);
  const pairings = db.selectFrom('tournament_pairings').selectAll();
  const entriesById = Map.groupBy(
    await entries.where('tournament_id', 'in', ids).execute(),
    (row) => row.tournament_id,
  );
  const pairingsById = Map.groupBy(
    await pairings.where('tournament_id', 'in', ids).execute(),
    (row) => row.tournament_id,
  );
  const playedIds = new Set<string>();
  const pointsByTournament = finished.map(({ id, format }) => {
    const points = new Map(entriesById.get(id)?.map(({ user_id }) => [user_id, 0]));
    for (const row of pairingsById.get(id) ?? []) {
      const players = getTablePlayers(row);
      for (const userId of players) {
        if (wasPlayed({ outcome: row.outcome, players })) playedIds.add(userId);
        points.set(
          userId,
          (points.get(userId) ?? 0) +
            getPoints({ outcome: row.outcome, winner: row.winner_id }, userId, format),
        );
      }
    }
    return points;
  });
  const standings = rankSeason(pointsByTournament, season.best_count);
  return season.finished_at === null ? standings : assignPlaces(standings, playedIds);
}

const toSummary = ({ id, name, finished_at }: SeasonRow): SeasonSummary => ({
  id,
  name,
  finished: finished_at !== null,
});

export async function serializeSeason(db: Database, id: string, viewer: User | null): Promise<Season> {
  const season = await getSeason(db, id);
  const tournaments = await listSeasonTournaments(db, id);
  const standings = await computeSeasonStandings(db, season, tournaments);
  const getSeat = await lookUpUsers(db, [season.organiser_id, ...standings.map((row) => row.id)]);
  const organising = viewer !== null && (await isOrganising(db, season, viewer.id));
  // A private tournament's ID is its invitation.
  const isParticipant =
    organising || (viewer !== null && (await includesSeason(selectPlayedIds(db, viewer.id), id)));
  return {
    ...toSummary(season),
    organiser: getSeat(season.organiser_id),
    organising,
    bestCount: season.best_count,
    tournaments: tournaments.map((row) => ({
      ...(isParticipant || row.visibility === 'public'
        ? { id: row.id, name: row.name }
        : { id: null, name: null }),
      status: row.status,
      at: new Date(getDate(row)).toISOString(),
    })),
    standings: standings.map(({ id: userId, ...row }) => ({
      ...row,
      user: { ...getSeat(userId), id: userId },
    })),
  };
}

const listUserSeasons = (db: Database, userId: string): Promise<SeasonRow[]> =>
  db
    .selectFrom('seasons')
    .selectAll()
    .where((where) =>
      where('organiser_id', '=', userId)
        .or('id', 'in', selectCoOrganisedIds(db, userId))
        .or('id', 'in', selectPlayedIds(db, userId)),
    )
    .orderBy('created_at', 'desc')
    .limit(MAX_SEASONS)
    .execute();

export async function listSeasons(
  db: Database,
  userId: string,
): Promise<(SeasonSummary & { organising: boolean })[]> {
  const seasons = [];
  for (const row of await listUserSeasons(db, userId))
    seasons.push({ ...toSummary(row), organising: await isOrganising(db, row, userId) });
  return seasons;
}

/** A season with no public tournament is named only if `isOwner`. */
export async function listSeasonTrophies(db: Database, userId: string, isOwner: boolean): Promise<Trophy[]> {
  const trophies = [];
  const seasons = await db
    .selectFrom('seasons')
    .selectAll()
    .where('id', 'in', selectPlayedIds(db, userId))
    .orderBy('created_at', 'desc')
    .execute();
  for (const season of seasons) {
    if (season.finished_at === null) continue;
    const tournaments = await listSeasonTournaments(db, season.id);
    const standings = await computeSeasonStandings(db, season, tournaments);
    const own = standings.find(({ id }) => id === userId);
    if (!own?.place) continue;
    const isVisible = isOwner || tournaments.some(({ visibility }) => visibility === 'public');
    trophies.push({
      place: own.place,
      entrants: standings.length,
      at: new Date(season.finished_at).toISOString(),
      name: isVisible ? season.name : null,
      tournament: null,
      season: isVisible ? season.id : null,
    });
  }
  return trophies;
}
