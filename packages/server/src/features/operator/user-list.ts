import type { ListedUser, UserListQuery } from '@evr/protocol';
import { sql, type RawBuilder } from 'kysely';
import { ApiError } from '../../platform/api-error.ts';
import type { Database, Storage } from '../../platform/storage/storage.ts';
import { findUser, isMuted, createUserNotFoundError, type UserRow } from '../../platform/users/user-rows.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';

async function serializeUsers(db: Database, rows: readonly UserRow[]): Promise<ListedUser[]> {
  const getSeat = await lookUpUsers(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => ({
    ...getSeat(row.id),
    id: row.id,
    muted: isMuted(row),
    closed: row.closed_at !== null,
    moderator: row.moderator === 1,
    createdAt: new Date(row.created_at).toISOString(),
  }));
}

/** SQLite's `like` folds only ASCII, so for other text the lower-case, capitalized and upper-case spellings are matched. */
function buildLikePatterns(text: string): string[] {
  const lower = text.toLowerCase().replace(/[\\%_]/g, '\\$&');
  if (/^\p{ASCII}*$/u.test(text)) return [`%${lower}%`];
  const capitalised = lower.replace(/(?<=^|\s)./gu, (letter) => letter.toUpperCase());
  return [...new Set([lower, capitalised, lower.toUpperCase()])].map((each) => `%${each}%`);
}

/** Guests and accounts, newest first. */
export async function listUsers(
  { db, dialect }: Storage,
  { q, limit, before }: UserListQuery,
): Promise<ListedUser[]> {
  const like = dialect === 'postgres' ? sql`ilike` : sql`like`;
  let query = db.selectFrom('users').selectAll().orderBy('created_at', 'desc').orderBy('id', 'desc');
  if (q) {
    const matchesQuery = (column: string): RawBuilder<boolean> =>
      sql`(${sql.join(
        buildLikePatterns(q).map((each) => sql`${sql.ref(column)} ${like} ${each} escape '\\'`),
        sql` or `,
      )})`;
    // A rename's `detail` is the previous name.
    const renamedIds = db
      .selectFrom('moderator_actions')
      .select('subject_id')
      .where('type', '=', 'rename')
      .where(matchesQuery('detail'));
    query = query.where((where) => where.or([matchesQuery('name'), where('id', 'in', renamedIds)]));
  }
  if (before !== undefined) {
    const last = await findUser(db, before);
    if (!last) throw new ApiError('malformed', 'before: must be an id from this list');
    query = query.where(sql<boolean>`(created_at, id) < (${last.created_at}, ${last.id})`);
  }
  // The name is tested first, because the index has it and not `kind`.
  return serializeUsers(db, await query.where('kind', '!=', 'deleted').limit(limit).execute());
}

export async function readUser(db: Database, id: string): Promise<ListedUser> {
  const row = await findUser(db, id);
  const [user] = row ? await serializeUsers(db, [row]) : [];
  if (!user) throw createUserNotFoundError();
  return user;
}
