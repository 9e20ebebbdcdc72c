import type { InboxItem } from '@evr/protocol';
import type { Database } from '../../platform/storage/storage.ts';
import { runAfterCommit } from '../../platform/storage/transaction.ts';
import type { Services } from '../feature.ts';

/** One inbox item for each unfinished tournament that the user has entered. Its matches are listed separately. */
export async function listInboxItems(db: Database, userId: string): Promise<InboxItem[]> {
  const rows = await db
    .selectFrom('tournament_entrants as entry')
    .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
    .select(['id', 'name', 'entry.status'])
    .where('user_id', '=', userId)
    .where('entry.status', 'in', ['active', 'paused'])
    .where('tournaments.status', 'in', ['open', 'running'])
    .execute();
  return rows.map(({ id, name, status }) => {
    const item = { id: `tournament:${id}`, name, page: `/t/${id}` };
    if (status === 'active') return { ...item, type: 'tournament', waiting: false };
    return { ...item, type: 'tournamentPaused', waiting: true };
  });
}

export function notifyInboxes(
  { bus }: Services<'bus'>,
  transaction: Database,
  userIds: readonly string[],
): void {
  runAfterCommit(transaction, () => userIds.forEach((id) => bus.publish('notice', id, { type: 'inbox' })));
}
