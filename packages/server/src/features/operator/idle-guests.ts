import { setImmediate as nextTurn } from 'node:timers/promises';
import { IDLE_GUEST_DAYS } from '@evr/protocol';
import { sql } from 'kysely';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { DAY_MS, getCurrentDay, lockUser } from '../../platform/users/user-rows.ts';
import * as MatchRepository from '../../match/repository/index.ts';
import type { Services } from '../feature.ts';

const MAX_GUESTS_PER_RUN = 2_000;

function removeIdleGuest({ storage, userData }: Services<'storage' | 'userData'>, id: string): Promise<void> {
  return runInTransaction(storage.db, async (transaction) => {
    if ((await lockUser(transaction, id))?.kind !== 'guest') return;
    if (await userData.preventsRemoval(transaction, id)) {
      await transaction.updateTable('users').set({ kept: 1 }).where('id', '=', id).execute();
      return;
    }
    await userData.run('deactivate', transaction, id);
    await userData.run('erase', transaction, id);
    // An open match that nobody joined still references its creator's row, which is anonymized by now.
    if ((await MatchRepository.countMatches(transaction, 'finished', id)) === 0)
      await transaction.deleteFrom('users').where('id', '=', id).execute();
  });
}

/** Deletes guests who never played and were last seen more than `IDLE_GUEST_DAYS` ago. */
export async function removeIdleGuests(
  dependencies: Services<'storage' | 'userData' | 'reporter'>,
): Promise<void> {
  const idle = await dependencies.storage.db
    .selectFrom('users')
    .select('id')
    // The query planner uses a partial index only if the values are literals.
    .where('kind', '=', sql.lit('guest' as const))
    .where('kept', '=', sql.lit(0))
    .where('created_at', '<', Date.now() - IDLE_GUEST_DAYS * DAY_MS)
    .where((where) => where('seen_day', 'is', null).or('seen_day', '<', getCurrentDay() - IDLE_GUEST_DAYS))
    .limit(MAX_GUESTS_PER_RUN)
    .execute();
  for (const { id } of idle) {
    await dependencies.reporter.runAndReport('idle guests', () => removeIdleGuest(dependencies, id));
    await nextTurn();
  }
}
