import type { InboxItem } from '@evr/protocol';
import type { Database } from '../../platform/storage/storage.ts';
import { isOrganisedBy } from './repository.ts';

/** A dispute stays in the inbox for this long after its tournament has finished. */
const DISPUTE_LISTED_MS = 30 * 24 * 60 * 60_000;

/** The tournaments with a dispute that the user can settle, and the unfinished ones that they co-organise. */
export async function listOrganiserItems(db: Database, userId: string): Promise<InboxItem[]> {
  const rows = await db
    .selectFrom('tournaments')
    .select(({ exists, selectFrom }) => [
      'id',
      'name',
      'status',
      'organiser_id',
      exists(
        selectFrom('tournament_pairings')
          .select('round')
          .whereRef('tournament_id', '=', 'tournaments.id')
          .whereRef('first_report', '!=', 'second_report')
          .where('settled', '=', 0),
      ).as('isDisputed'),
    ])
    .where(isOrganisedBy(userId))
    .where((where) =>
      where('status', 'in', ['open', 'running']).or('finished_at', '>', Date.now() - DISPUTE_LISTED_MS),
    )
    .where('status', '!=', 'cancelled')
    .execute();
  return rows.flatMap(({ id, name, status, organiser_id, isDisputed }) => {
    const item = { id: `organising:${id}`, name, page: `/t/${id}` };
    if (isDisputed) return { ...item, type: 'tournamentDispute', waiting: true };
    return organiser_id !== userId && status !== 'finished'
      ? { ...item, type: 'coOrganiser', waiting: false }
      : [];
  });
}
