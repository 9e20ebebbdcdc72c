/** Helpers shared by the report list and the action log. */
import type { Subject } from '@evr/protocol';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import { isMuted } from '../../platform/users/user-rows.ts';

/** Returns the `seq` of the row `id`: the exclusive upper bound of the next page. */
export async function getCursorSeq(
  db: Database,
  table: 'reports' | 'moderator_actions',
  id: string | undefined,
): Promise<number> {
  if (id === undefined) return Number.MAX_SAFE_INTEGER;
  const row = await db.selectFrom(table).select('seq').where('id', '=', id).executeTakeFirst();
  if (!row) throw new ApiError('malformed', 'before: must be an id from this list');
  return row.seq;
}

/** Loads users with the `muted` and `closed` flags, which only moderators see. */
export async function lookUpSubjects(db: Database, ids: readonly string[]): Promise<(id: string) => Subject> {
  const getSeat = await lookUpUsers(db, ids);
  const query = db.selectFrom('users').select(['id', 'muted_until', 'closed_at']).where('id', 'in', ids);
  const rows = ids.length === 0 ? [] : await query.execute();
  return (id) => {
    const { muted_until = null, closed_at = null } = rows.find((row) => row.id === id) ?? {};
    return { ...getSeat(id), muted: isMuted({ muted_until }), closed: closed_at !== null };
  };
}
