/** Informs users of a cancellation, removal or correction, by inbox, push and personal webhook. */
import type { InboxItem } from '@evr/protocol';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { Services } from '../feature.ts';
import { enqueueTriggers } from '../notifications/index.ts';
import { notifyInboxes } from './inbox.ts';
import type { NoticeType, TournamentRow } from './tables.ts';

const RETENTION_MS = 14 * 24 * 60 * 60_000;
const MAX_LISTED_NOTICES = 20;

/** Replaces each user's earlier notice of this tournament. */
export async function sendNotices(
  services: Services<'jobs' | 'bus'>,
  transaction: Database,
  { id, name, version }: TournamentRow,
  type: NoticeType,
  recipientIds: readonly string[],
): Promise<void> {
  const userIds = [...new Set(recipientIds)];
  const at = Date.now();
  for (const batch of splitIntoBatches(userIds))
    await transaction
      .insertInto('tournament_notices')
      .values(batch.map((user_id) => ({ user_id, tournament_id: id, type, at })))
      .onConflict((conflict) => conflict.columns(['user_id', 'tournament_id']).doUpdateSet({ type, at }))
      .execute();
  await enqueueTriggers(
    services.jobs,
    transaction,
    userIds.map((userId) => ({ type: 'tournament', message: type, id, version, userId, name })),
  );
  notifyInboxes(services, transaction, userIds);
}

export async function listNoticeItems(db: Database, userId: string): Promise<InboxItem[]> {
  const rows = await db
    .selectFrom('tournament_notices')
    .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
    .select(['id', 'name', 'type'])
    .where('user_id', '=', userId)
    .orderBy('at', 'desc')
    .limit(MAX_LISTED_NOTICES)
    .execute();
  return rows.map(({ id, name, type }) => ({
    id: `notice:${id}`,
    type,
    name,
    page: `/t/${id}`,
    waiting: true,
    decline: { method: 'DELETE', path: `me/tournament-notices/${id}` },
  }));
}

export async function dismissNotice(
  { storage, bus }: Services<'storage' | 'bus'>,
  user_id: string,
  tournament_id: string,
): Promise<void> {
  await storage.db
    .deleteFrom('tournament_notices')
    .where((where) => where.and({ user_id, tournament_id }))
    .execute();
  bus.publish('notice', user_id, { type: 'inbox' });
}

export const deleteExpiredNotices = (db: Database): Promise<unknown> =>
  db
    .deleteFrom('tournament_notices')
    .where('at', '<', Date.now() - RETENTION_MS)
    .execute();

/** Omits the users whose inbox still has a notice of this tournament. */
export async function listUnnotifiedIds(
  db: Database,
  id: string,
  userIds: readonly string[],
): Promise<string[]> {
  const query = db.selectFrom('tournament_notices').select('user_id').where('tournament_id', '=', id);
  const rows = await query.where('user_id', 'in', userIds).execute();
  return userIds.filter((userId) => !rows.some(({ user_id }) => user_id === userId));
}
