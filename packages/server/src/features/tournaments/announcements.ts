import type { JobKind } from '../../platform/jobs/job.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { Services } from '../feature.ts';
import { getTournament } from './repository.ts';
import type { TournamentRow } from './tables.ts';

export interface Announcement {
  topic: 'pairings' | 'results' | 'podium' | 'correction' | 'correctedPodium' | 'cancelled';
  round: number;
  table?: number;
  /** The number of lines that earlier posts contained. */
  skip?: number;
}

/** Posts the first of a tournament's pending announcements. One job per tournament keeps the posts in order. */
export const POST_ANNOUNCEMENT_JOB: JobKind<string> = { name: 'tournament.post' };

export const getPendingAnnouncements = (row: TournamentRow): Announcement[] =>
  JSON.parse(row.pending_announcements) as Announcement[];

/** The caller holds the tournament's row lock. */
export const storePendingAnnouncements = (
  transaction: Database,
  id: string,
  queue: readonly Announcement[],
): Promise<unknown> =>
  transaction
    .updateTable('tournaments')
    .set({ pending_announcements: JSON.stringify(queue) })
    .where('id', '=', id)
    .execute();

/** Queues a post to the webhook of the locked tournament `row`, if it has one. */
export async function enqueueAnnouncement(
  { jobs }: Services<'jobs'>,
  transaction: Database,
  row: TournamentRow,
  topic: Announcement['topic'],
  position: Pick<Announcement, 'round' | 'table'> = { round: row.paired_round },
): Promise<void> {
  if (row.webhook_url === null) return;
  const queue = getPendingAnnouncements(await getTournament(transaction, row.id));
  await storePendingAnnouncements(transaction, row.id, [...queue, { topic, ...position }]);
  // Replacing an existing job would discard the `Retry-After` delay that it is waiting for.
  if (queue.length === 0) await jobs.add(transaction, POST_ANNOUNCEMENT_JOB, row.id, { key: row.id });
}
