import type { SelectQueryBuilder } from 'kysely';
import type { Database } from '../../platform/storage/storage.ts';
import type { Tables } from '../../platform/storage/tables.ts';

/**
 * Selects users who are online at site time `now` and have not set `hide_presence`. Every presence display builds on
 * this query.
 */
export const selectVisibleOnlineUsers = (
  db: Database,
  now: number,
): SelectQueryBuilder<Tables, 'users', Record<never, never>> =>
  db
    .selectFrom('users')
    .where(
      'id',
      'in',
      db
        .selectFrom('presence')
        .select('place')
        .where('role', '=', 'user')
        .where((where) => where('connections', '>', 0).or('until', '>', now)),
    )
    .where('kind', '!=', 'deleted')
    .where('closed_at', 'is', null)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('preferences')
            .select('user_id')
            .whereRef('user_id', '=', 'users.id')
            .where('hide_presence', '=', 1),
        ),
      ),
    );
