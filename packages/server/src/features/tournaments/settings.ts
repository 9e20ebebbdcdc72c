/** Creates a tournament, and edits it before its start. */
import { MAX_ENTRANTS, type TournamentOptions, type User } from '@evr/protocol';
import type { Insertable } from 'kysely';
import { requireRatable } from '../../match/eligibility.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Save } from '../../platform/idempotency.ts';
import { generateId } from '../../platform/ids.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { Tables } from '../../platform/storage/tables.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { assertNotMuted } from '../../platform/users/reachability.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import { lockUser } from '../../platform/users/user-rows.ts';
import type { ChangeDependencies } from './dependencies.ts';
import { notifyInboxes } from './inbox.ts';
import {
  ADVANCE_JOB,
  assertOrganiser,
  getTournament,
  listOrganiserIds,
  listUnclaimedIds,
  readEntrants,
  type Changes,
} from './repository.ts';
import { assertMayAddToSeason } from './seasons.ts';
import type { TournamentRow } from './tables.ts';

/** Maximum number of unfinished tournaments per organiser. */
export const MAX_ORGANISED = 10;
/** A tournament with no start time is cancelled if it has not started after this long. */
export const UNSTARTED_LIMIT_MS = 60 * 24 * 60 * 60_000;
const MAX_START_DELAY_MS = 366 * 24 * 60 * 60_000;
/** Tolerance for a client clock that is behind the server's. */
const MAX_CLOCK_SKEW_MS = 60_000;

type SettingColumns = Omit<
  Insertable<Tables['tournaments']>,
  'id' | 'organiser_id' | 'status' | 'created_at'
>;

export async function listUnfinishedOrganised(db: Database, userId: string): Promise<string[]> {
  const query = db.selectFrom('tournaments').select('id').where('organiser_id', '=', userId);
  return (await query.where('status', 'in', ['open', 'running']).execute()).map(({ id }) => id);
}

async function validateOptions(
  { jobs, heartbeat }: ChangeDependencies,
  db: Database,
  user: User,
  options: TournamentOptions,
): Promise<SettingColumns> {
  const now = Math.floor(jobs.now());
  const { name, format, clock, visibility, rated, overTheBoard } = options;
  const startsAt = options.startsAt === undefined ? null : Date.parse(options.startsAt);
  if (rated && overTheBoard)
    throw new ApiError('malformed', 'rated: a tournament over the board cannot be rated');
  requireRatable({ ...options, opponent: 'human' }, user);
  if (startsAt !== null && !(startsAt > now - MAX_CLOCK_SKEW_MS && startsAt < now + MAX_START_DELAY_MS))
    throw new ApiError('malformed', 'startsAt: must lie ahead, by at most a year');
  // A public tournament's name is visible to all users, so a mute applies to it as it does to chat.
  if (visibility === 'public') await assertNotMuted(db, user.id);
  return {
    name,
    format,
    clock,
    visibility,
    rounds: (format === 'swiss' && options.rounds) || null,
    pause_ms: Math.round(options.pause * 1000),
    starts_at: startsAt,
    expires_at: heartbeat.now() + (startsAt === null ? UNSTARTED_LIMIT_MS : startsAt - now),
    best_of: options.bestOf,
    rated: Number(rated),
    target_vp: options.targetVp,
    language: options.language,
    over_the_board: Number(overTheBoard),
    round_minutes: options.roundMinutes,
    season_id: options.season ?? null,
  };
}

/** Gives the new tournament `id` the webhook of `sourceId`, and its other organisers as co-organisers. */
async function copyOrganisation(
  transaction: Database,
  id: string,
  sourceId: string,
  user: User,
): Promise<string[]> {
  const source = await getTournament(transaction, sourceId);
  await assertOrganiser(transaction, source, user);
  const { webhook_url, site_url } = source;
  await transaction.updateTable('tournaments').set({ webhook_url, site_url }).where('id', '=', id).execute();
  const organiserIds = await listOrganiserIds(transaction, source);
  const getSeat = await lookUpUsers(transaction, organiserIds);
  const otherIds = organiserIds.filter((each) => each !== user.id && getSeat(each).kind === 'account');
  for (const organiser_id of otherIds)
    await transaction
      .insertInto('tournament_organisers')
      .values({ tournament_id: id, organiser_id })
      .execute();
  return otherIds;
}

/** Returns the new tournament's id. */
export function createTournament(
  services: ChangeDependencies,
  user: User,
  options: TournamentOptions & { copyOf?: string },
  saveId: Save<string>,
): Promise<string> {
  const { storage, jobs, limits } = services;
  const [id, now] = [generateId(), Math.floor(jobs.now())];
  return runInTransaction(storage.db, async (transaction) => {
    await lockUser(transaction, user.id);
    const columns = await validateOptions(services, transaction, user, options);
    if (options.season) await assertMayAddToSeason(transaction, options.season, user);
    const organised = await listUnfinishedOrganised(transaction, user.id);
    limits.assertBelowLimit(organised.length, MAX_ORGANISED, 'unfinished tournaments for each organiser');
    await transaction
      .insertInto('tournaments')
      .values({ ...columns, id, organiser_id: user.id, status: 'open', created_at: now })
      .execute();
    if (options.copyOf)
      notifyInboxes(services, transaction, await copyOrganisation(transaction, id, options.copyOf, user));
    await jobs.add(transaction, ADVANCE_JOB, id, { key: id });
    return saveId(transaction, id);
  });
}

export async function setSeason(
  _services: ChangeDependencies,
  transaction: Database,
  row: TournamentRow,
  { season }: { season: string | null },
  user: User,
): Promise<Changes> {
  if (season === row.season_id) return null;
  if (season) await assertMayAddToSeason(transaction, season, user);
  return { season_id: season };
}

/** Rejects settings that the current entrants could not play under. */
export async function editTournament(
  services: ChangeDependencies,
  transaction: Database,
  row: TournamentRow,
  options: TournamentOptions,
  user: User,
): Promise<Changes> {
  if (row.status !== 'open')
    throw new ApiError('illegal', 'A tournament can be edited only before it starts.');
  const columns = await validateOptions(services, transaction, user, options);
  await setSeason(services, transaction, row, { season: options.season ?? null }, user);
  const entrantIds = (await readEntrants(transaction, row.id)).map(({ id }) => id);
  const getSeat = await lookUpUsers(transaction, entrantIds);
  if (entrantIds.length > MAX_ENTRANTS[options.format])
    throw new ApiError('full', `That format has room for ${MAX_ENTRANTS[options.format]} players.`);
  if (options.rated && entrantIds.some((id) => getSeat(id).kind !== 'account'))
    throw new ApiError('illegal', 'A tournament that guests have entered cannot be rated.');
  if (
    !options.overTheBoard &&
    (await listUnclaimedIds(transaction, row.id)).some((id) => entrantIds.includes(id))
  )
    throw new ApiError('illegal', 'Players without a device cannot play online. Remove them first.');
  notifyInboxes(services, transaction, entrantIds);
  return columns;
}
