import { MODERATION_KEPT_DAYS, type User } from '@evr/protocol';
import type { Selectable } from 'kysely';
import { ApiError } from '../api-error.ts';
import type { Database } from '../storage/storage.ts';
import type { UsersTable } from '../storage/tables.ts';

export type UserRow = Selectable<UsersTable>;

export const DAY_MS = 24 * 60 * 60_000;

/** Returns days since 1970 in UTC, the unit of `users.seen_day`. */
export const getCurrentDay = (): number => Math.floor(Date.now() / DAY_MS);

export const isMuted = ({ muted_until }: Pick<UserRow, 'muted_until'>): boolean =>
  (muted_until ?? 0) > Date.now();

/** Neither deleted nor closed. */
export const isActive = (row: UserRow | undefined): row is UserRow =>
  row !== undefined && row.kind !== 'deleted' && row.closed_at === null;

export const toUser = (
  row: Pick<
    UserRow,
    'id' | 'name' | 'kind' | 'moderator' | 'bot' | 'muted_until' | 'renamed_at' | 'visitor_of'
  >,
): User => ({
  id: row.id,
  name: row.name,
  kind: row.kind === 'account' ? 'account' : 'guest',
  ...(row.bot === 1 && { isBotAccount: true }),
  ...(row.moderator === 1 && { moderator: true }),
  ...(isMuted(row) && { mutedUntil: new Date(row.muted_until ?? 0).toISOString() }),
  ...(row.renamed_at !== null && { renamedAt: new Date(row.renamed_at).toISOString() }),
  ...(row.visitor_of !== null && row.moderator === 0 && { visitorOf: row.visitor_of.split(' ') }),
});

export function assertAccount({ kind }: Pick<UserRow, 'kind'>): void {
  if (kind !== 'account') throw new ApiError('needsAccount', 'This needs an account.');
}

/** Throws while a sanction fixes the user's name: during a mute, and for `MODERATION_KEPT_DAYS` after a rename. */
export function assertMayChooseName(row: UserRow): void {
  // A muted user could otherwise send messages through their name.
  if (isMuted(row)) throw new ApiError('muted', 'A moderator has muted you, so you keep your current name.');
  if (row.renamed_at !== null && row.renamed_at + MODERATION_KEPT_DAYS * DAY_MS > Date.now())
    throw new ApiError('forbidden', 'A moderator has set your name, so you keep it.');
}

export const createUserNotFoundError = (): ApiError => new ApiError('notFound', 'There is no such user.');

export const findUser = (db: Database, id: string): Promise<UserRow | undefined> =>
  db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst();

/**
 * Locks the user's row until the transaction ends. Every change to their account, rating or pairing entry takes this
 * lock first. It uses a no-op update, because SQLite has no `for update`.
 */
export const lockUser = (transaction: Database, id: string): Promise<UserRow | undefined> =>
  transaction
    .updateTable('users')
    .set((set) => ({ kind: set.ref('kind') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();

/** Locks in id order, which prevents deadlocks. */
export async function lockUsers(
  transaction: Database,
  ids: readonly string[],
): Promise<Map<string, UserRow>> {
  const rows = new Map<string, UserRow>();
  for (const id of ids.toSorted()) {
    const row = await lockUser(transaction, id);
    if (row) rows.set(id, row);
  }
  return rows;
}
