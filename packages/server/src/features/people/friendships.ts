import type { Friendship, User } from '@evr/protocol';
import type { Bus } from '../../platform/cluster/bus.ts';
import type { Services } from '../feature.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runAfterCommit, runInTransaction } from '../../platform/storage/transaction.ts';
import { assertNotMuted, assertReachable } from '../../platform/users/reachability.ts';
import { isActive, lockUsers, createUserNotFoundError } from '../../platform/users/user-rows.ts';
import { createUnauthorizedError } from '../../platform/users/user-service.ts';
import { readPreferences } from './preferences.ts';

/** Includes the user's pending outgoing requests. */
const MAX_FRIENDS = 300;

/** Returns the friendship status by the other user's id, newest first. */
export async function getFriendships(db: Database, userId: string): Promise<Map<string, Friendship>> {
  const rows = await db
    .selectFrom('friendships')
    .selectAll()
    .where((where) =>
      where('user_id', '=', userId).or(where('other_id', '=', userId).and('accepted', '=', 0)),
    )
    .orderBy('at', 'desc')
    .execute();
  return new Map(
    rows.map(({ user_id, other_id, accepted }) =>
      user_id === userId ? [other_id, accepted ? 'friends' : 'sent'] : [user_id, 'received'],
    ),
  );
}

export const filterIdsByStatus = (friendships: Map<string, Friendship>, status: Friendship): string[] =>
  [...friendships].flatMap(([id, friendship]) => (friendship === status ? [id] : []));

function publishFriendshipNotices(transaction: Database, bus: Bus, ids: readonly string[]): void {
  runAfterCommit(transaction, () => {
    for (const id of new Set(ids))
      for (const type of ['inbox', 'friends'] as const) bus.publish('notice', id, { type });
  });
}

/** Sends a friend request, or accepts a pending one from `otherId`. Idempotent. */
export async function requestFriendship(
  { storage, limits, bus }: Services<'storage' | 'limits' | 'bus'>,
  { id }: User,
  otherId: string,
): Promise<Friendship> {
  if (otherId === id) throw new ApiError('illegal', 'You cannot befriend yourself.');
  return runInTransaction(storage.db, async (transaction) => {
    const users = await lockUsers(transaction, [id, otherId]);
    if (!isActive(users.get(id))) throw createUnauthorizedError();
    if (users.get(otherId)?.kind !== 'account') throw createUserNotFoundError();
    await assertReachable(transaction, id, otherId);
    const friendships = await getFriendships(transaction, id);
    const before = friendships.get(otherId);
    if (before === 'sent' || before === 'friends') return before;
    const accepts = before === 'received';
    if (!accepts) await assertNotMuted(transaction, id);
    limits.assertBelowLimit(
      friendships.size - filterIdsByStatus(friendships, 'received').length,
      MAX_FRIENDS,
      'friends',
    );
    await transaction
      .insertInto('friendships')
      .values({ user_id: id, other_id: otherId, accepted: Number(accepts), at: Date.now() })
      .execute();
    await transaction
      .updateTable('friendships')
      .set({ accepted: 1 })
      .where('user_id', '=', otherId)
      .where('other_id', '=', id)
      .execute();
    publishFriendshipNotices(transaction, bus, [id, otherId]);
    return accepts ? 'friends' : 'sent';
  });
}

/**
 * Deletes the friendship or request with `otherId`, or all of them if it is undefined. The caller must hold the
 * users' row locks.
 */
export async function endFriendships(
  transaction: Database,
  bus: Bus,
  userId: string,
  otherId?: string,
): Promise<void> {
  const userIds = [userId, otherId ?? ''];
  const rows = await transaction
    .deleteFrom('friendships')
    .where((where) =>
      otherId === undefined
        ? where('user_id', '=', userId).or('other_id', '=', userId)
        : where('user_id', 'in', userIds).and('other_id', 'in', userIds),
    )
    .returningAll()
    .execute();
  const affectedIds = rows.flatMap((row) => [row.user_id, row.other_id]);
  publishFriendshipNotices(transaction, bus, affectedIds);
}

export async function assertAcceptsChallenge(
  db: Database,
  userId: string,
  challengerId: string,
): Promise<void> {
  if (!(await readPreferences(db, userId)).friendsOnly) return;
  if ((await getFriendships(db, challengerId)).get(userId) !== 'friends')
    throw new ApiError('friendsOnly', 'This player takes challenges from friends only.');
}
