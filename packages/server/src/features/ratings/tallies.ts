/** A player's wins, losses and draws against human opponents, per side. */
import type { Side } from '@evr/game';
import type { Tally } from '@evr/protocol';
import * as MatchRepository from '../../match/repository/index.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { GuestMerge } from '../../platform/users/user-data.ts';

export async function addToTally(
  transaction: Database,
  userId: string,
  side: Side,
  tally: Tally,
): Promise<void> {
  await transaction
    .insertInto('tallies')
    .values({ user_id: userId, side, ...tally })
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'side']).doUpdateSet((set) => ({
        wins: set('tallies.wins', '+', tally.wins),
        losses: set('tallies.losses', '+', tally.losses),
        draws: set('tallies.draws', '+', tally.draws),
      })),
    )
    .execute();
}

/** Moves the guest's results to the account, except those against the account. */
export async function mergeTallies(transaction: Database, { guestId, accountId }: GuestMerge): Promise<void> {
  const rows = await transaction
    .deleteFrom('tallies')
    .where('user_id', '=', guestId)
    .returningAll()
    .execute();
  for (const { side, ...total } of rows) {
    const remaining = await MatchRepository.getHeadToHeadRecord(transaction, guestId, accountId, [side]);
    const moved = { wins: 0, losses: 0, draws: 0 };
    for (const column of ['wins', 'losses', 'draws'] as const) {
      // A result that still waits for its settle job is not in `total`.
      remaining[column] = Math.min(remaining[column], total[column]);
      moved[column] = total[column] - remaining[column];
    }
    await addToTally(transaction, accountId, side, moved);
    if (Object.values(remaining).some(Boolean)) await addToTally(transaction, guestId, side, remaining);
  }
}
