import type { User } from '@evr/protocol';
import { ApiError } from '../../platform/api-error.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import type { ChangeDependencies } from './dependencies.ts';
import { transferEntry } from './entry-transfer.ts';
import { listEnteredIds, listUnclaimedIds, matchesEntry } from './repository.ts';
import { getSeason, isOrganising, listSeasonTournaments } from './seasons.ts';

/**
 * Moves the entries of the guest `user` in the season's finished tournaments to `into`, for a player who has changed
 * device. Idempotent.
 */
export const mergeSeasonPlayers = (
  services: ChangeDependencies,
  id: string,
  organiser: User,
  { user: guest, into: account }: { user: string; into: string },
): Promise<void> =>
  runInTransaction(services.storage.db, async (transaction) => {
    if (!(await isOrganising(transaction, await getSeason(transaction, id), organiser.id)))
      throw new ApiError('forbidden', "Only the season's organisers can merge its players.");
    const tournaments = await listSeasonTournaments(transaction, id);
    const listFinishedIds = async (userId: string): Promise<string[]> =>
      (await listEnteredIds(transaction, userId)).filter((each) =>
        tournaments.some((row) => row.id === each && row.status === 'finished'),
      );
    const [movedIds, targetIds] = [await listFinishedIds(guest), await listFinishedIds(account)];
    if (targetIds.length === 0)
      throw new ApiError('notFound', 'into: that user has not played in this season.');
    const getSeat = await lookUpUsers(transaction, [guest, account]);
    if (getSeat(guest).kind !== 'guest' || getSeat(account).kind === 'deleted')
      throw new ApiError('illegal', "Only a guest's results can be moved, and not to a deleted user.");
    if (movedIds.some((each) => targetIds.includes(each)))
      throw new ApiError('illegal', 'Those two players have entered the same tournament.');
    const unclaimed = Number((await listUnclaimedIds(transaction, targetIds[0] ?? '')).includes(account));
    for (const tournament of movedIds) {
      await transferEntry(services, transaction, { tournament, guest, account });
      await transaction
        .updateTable('tournament_entrants')
        .set({ unclaimed, claim_hash: null })
        .where(matchesEntry(tournament, account))
        .execute();
    }
  });
