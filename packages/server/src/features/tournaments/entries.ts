/** Joining and leaving tournaments. */
import { countPlannedRounds, MAX_ENTRANTS, type User } from '@evr/protocol';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { loadBlockCheck } from '../../platform/users/reachability.ts';
import { isActive, lockUser, assertAccount } from '../../platform/users/user-rows.ts';
import { createUnauthorizedError } from '../../platform/users/user-service.ts';
import { notifyInboxes } from './inbox.ts';
import { changeTournament, matchesEntry, isOver, readEntrants, assertUnfinished } from './repository.ts';
import type { TournamentRow } from './tables.ts';
import type { ChangeDependencies } from './dependencies.ts';

/** Maximum number of unfinished tournaments per entrant. */
export const MAX_ENTRIES = 20;

export async function listUnfinishedEntries(db: Database, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('tournament_entrants')
    .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
    .select('tournament_id')
    .where('user_id', '=', userId)
    .where('tournament_entrants.status', 'in', ['active', 'paused'])
    .where('tournaments.status', 'in', ['open', 'running'])
    .execute();
  return rows.map(({ tournament_id }) => tournament_id);
}

export async function assertEntryAllowed(transaction: Database, row: TournamentRow): Promise<void> {
  const { id, status, format } = row;
  const entrants = (await readEntrants(transaction, id)).length;
  if (status === 'running' && format !== 'swiss')
    throw new ApiError('illegal', 'This tournament has started. Only a Swiss takes late entries.');
  if (
    status === 'running' &&
    row.paired_round >= countPlannedRounds(format, entrants, row.planned_rounds ?? row.rounds)
  )
    throw new ApiError('illegal', 'The last round has begun.');
  if (entrants >= MAX_ENTRANTS[format])
    throw new ApiError('full', `This tournament has room for ${MAX_ENTRANTS[format]} players.`);
}

/** Adds an entrant, or reactivates one whose status is `left` or `paused`. */
export function joinTournament(services: ChangeDependencies, id: string, user: User): Promise<void> {
  return changeTournament(services, id, async (transaction, row) => {
    const [entry] = await readEntrants(transaction, id, [user.id]);
    if (entry?.status === 'active') return null;
    if (entry?.status === 'removed') throw new ApiError('forbidden', 'The organiser has removed you.');
    assertUnfinished(row);
    if (!isActive(await lockUser(transaction, user.id))) throw createUnauthorizedError();
    if (row.rated) assertAccount(user);
    if (entry?.status === 'left' && row.format === 'knockout')
      throw new ApiError('illegal', 'Nobody can come back to a knockout.');
    const others = (await listUnfinishedEntries(transaction, user.id)).filter((each) => each !== id);
    services.limits.assertBelowLimit(others.length, MAX_ENTRIES, 'unfinished tournaments for each player');
    notifyInboxes(services, transaction, [user.id]);
    if (entry) {
      const update = transaction.updateTable('tournament_entrants').where(matchesEntry(id, user.id));
      await update.set({ status: 'active', no_shows: 0 }).execute();
      return {};
    }
    if ((await loadBlockCheck(transaction, [user.id]))(user.id, row.organiser_id))
      throw new ApiError('forbidden', 'You cannot join this tournament.');
    await assertEntryAllowed(transaction, row);
    await transaction
      .insertInto('tournament_entrants')
      .values({ tournament_id: id, user_id: user.id, joined_version: row.version, status: 'active' })
      .execute();
    return {};
  });
}

/** Deletes the entry before the start. After the start, sets its status to `left` and keeps its results. */
export const leaveTournament = (services: ChangeDependencies, id: string, userId: string): Promise<void> =>
  changeTournament(services, id, async (transaction, row) => {
    const [entry] = await readEntrants(transaction, row.id, [userId]);
    if (isOver(row) || !entry || entry.status === 'left' || entry.status === 'removed') return null;
    notifyInboxes(services, transaction, [userId]);
    const isOwn = matchesEntry(row.id, userId);
    if (row.status === 'open') await transaction.deleteFrom('tournament_entrants').where(isOwn).execute();
    else await transaction.updateTable('tournament_entrants').set({ status: 'left' }).where(isOwn).execute();
    return {};
  });
