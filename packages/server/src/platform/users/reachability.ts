/** Mute and block checks. Each reads the database, so a change applies immediately on every node. */
import { ApiError } from '../api-error.ts';
import type { Database } from '../storage/storage.ts';
import { findUser, isActive, isMuted } from './user-rows.ts';
import { createUnauthorizedError } from './user-service.ts';

/** Whether either of two users has blocked the other. */
export type BlockCheck = (firstId: string, secondId: string) => boolean;

/** The returned check covers only pairs that include one of `ids`. */
export async function loadBlockCheck(db: Database, ids: readonly string[]): Promise<BlockCheck> {
  if (ids.length === 0) return () => false;
  const rows = await db
    .selectFrom('blocks')
    .select(['user_id', 'blocked_id'])
    .where((where) => where('user_id', 'in', ids).or('blocked_id', 'in', ids))
    .execute();
  const pairs = new Set(rows.map((row) => `${row.user_id}:${row.blocked_id}`));
  return (firstId, secondId) => pairs.has(`${firstId}:${secondId}`) || pairs.has(`${secondId}:${firstId}`);
}

/** The error does not reveal whether the other user is deleted, closed or blocking the caller. */
export const createUnreachableError = (): ApiError =>
  new ApiError('unreachable', 'You cannot play this user.');

export async function assertReachable(db: Database, userId: string, otherId: string): Promise<void> {
  if (!isActive(await findUser(db, otherId)) || (await loadBlockCheck(db, [userId]))(userId, otherId))
    throw createUnreachableError();
}

export async function assertNotMuted(db: Database, userId: string): Promise<void> {
  const user = await findUser(db, userId);
  if (!isActive(user)) throw createUnauthorizedError();
  if (isMuted(user)) throw new ApiError('muted', 'A moderator has muted you.');
}
