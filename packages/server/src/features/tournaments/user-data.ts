import type { JobKind } from '../../platform/jobs/job.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { formatTimestamps, type UserDataHooks } from '../../platform/users/user-data.ts';
import { transferRows } from '../../platform/users/transfer-rows.ts';
import { cancelTournament } from './commands.ts';
import { transferEntry } from './entry-transfer.ts';
import { leaveTournament, listUnfinishedEntries } from './entries.ts';
import { listUnfinishedOrganised } from './settings.ts';
import { changeTournament, isOver, listEnteredIds, lockTournament } from './repository.ts';
import type { ChangeDependencies } from './dependencies.ts';

/**
 * Deferred to a job because of lock order: tournament rows are locked before user rows, and a deletion already holds
 * the user's.
 */
export const WITHDRAW_USER_JOB: JobKind<string> = { name: 'tournament.depart' };

/**
 * Withdraws a closed or deleted user from their tournaments. Those that they organise are cancelled if open, and
 * resumed if running.
 */
export async function withdrawUser(services: ChangeDependencies, userId: string): Promise<void> {
  const { db } = services.storage;
  for (const id of await listUnfinishedEntries(db, userId)) await leaveTournament(services, id, userId);
  for (const id of await listUnfinishedOrganised(db, userId)) {
    await changeTournament(services, id, (transaction, row) => {
      if (isOver(row)) return null;
      return row.status === 'open'
        ? cancelTournament(services, transaction, row, undefined, { id: userId })
        : { paused: 0 };
    });
  }
  await db.updateTable('tournaments').set({ webhook_url: null }).where('organiser_id', '=', userId).execute();
}

async function exportTournaments(db: Database, userId: string): Promise<Record<string, unknown>> {
  const organised = db
    .selectFrom('tournaments')
    .select(['id', 'name', 'format', 'status', 'language', 'webhook_url as webhook', 'created_at as at'])
    .where('organiser_id', '=', userId)
    .orderBy('seq');
  const entered = db
    .selectFrom('tournament_entrants as entry')
    .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
    .select([
      'id',
      'name',
      'entry.status',
      'rating',
      'no_shows as noShows',
      'place',
      'typed_name as typedName',
    ])
    .where('user_id', '=', userId)
    .orderBy('seq');
  const pairings = db
    .selectFrom('tournament_pairings')
    .select(['tournament_id as tournament', 'round', 'match_id as match', 'outcome', 'winner_id as winner'])
    .where(
      'tournament_id',
      'in',
      db.selectFrom('tournament_entrants').select('tournament_id').where('user_id', '=', userId),
    )
    .where((where) => where('first_id', '=', userId).or('second_id', '=', userId));
  return {
    tournaments: {
      organised: formatTimestamps(await organised.execute()),
      coOrganised: await db
        .selectFrom('tournament_organisers')
        .select('tournament_id as id')
        .where('organiser_id', '=', userId)
        .execute(),
      seasons: await db
        .selectFrom('seasons')
        .select(['id', 'name'])
        .where('organiser_id', '=', userId)
        .execute(),
      notices: formatTimestamps(
        await db
          .selectFrom('tournament_notices')
          .select(['tournament_id as tournament', 'type', 'at'])
          .where('user_id', '=', userId)
          .execute(),
      ),
      entered: await entered.execute(),
      pairings: await pairings.execute(),
    },
  };
}

/** A deleted player's results remain in the standings, anonymized like their matches. */
export const createTournamentUserData = (services: ChangeDependencies): UserDataHooks => ({
  export: exportTournaments,
  preventsRemoval: async (db, id) => (await listEnteredIds(db, id)).length > 0,
  deactivate: (transaction, id) => services.jobs.add(transaction, WITHDRAW_USER_JOB, id, { key: id }),
  async erase(transaction, id) {
    await transaction.deleteFrom('tournament_notices').where('user_id', '=', id).execute();
    await transaction.deleteFrom('tournament_organisers').where('organiser_id', '=', id).execute();
    await transaction
      .updateTable('tournament_entrants')
      .set({ typed_name: null })
      .where('user_id', '=', id)
      .execute();
  },
  async lockForMerge(transaction, guestId) {
    for (const id of await listEnteredIds(transaction, guestId)) await lockTournament(transaction, id);
  },
  async merge(transaction, merge) {
    const { guestId: guest, accountId: account } = merge;
    await transferRows(transaction, merge, 'tournament_notices', 'tournament_id');
    for (const tournament of await listEnteredIds(transaction, guest))
      await transferEntry(services, transaction, { tournament, guest, account });
  },
});
