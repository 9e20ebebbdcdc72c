/** Manages each user's block list. `reachability.ts` enforces it. */
import type { BlockList, User } from '@evr/protocol';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import { lockUsers, createUserNotFoundError } from '../../platform/users/user-rows.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import type { Services } from '../feature.ts';
import { endFriendships } from '../people/index.ts';
import type { Bus } from '../../platform/cluster/bus.ts';
import { selectLines } from '../chat/index.ts';
import { deleteChallengesBetween } from '../pairing/index.ts';

const MAX_BLOCKS = 500;

/** A block hides unread chat lines, rematch offers and recent opponents from both users. */
function publishBlockNotices(bus: Bus, userIds: readonly string[]): void {
  for (const id of userIds)
    for (const type of ['inbox', 'friends'] as const) bus.publish('notice', id, { type });
}

export async function listBlocks(db: Database, { id }: User, spokeIn?: string): Promise<BlockList> {
  const rows = await db
    .selectFrom('blocks')
    .select('blocked_id')
    .where('user_id', '=', id)
    .$if(spokeIn !== undefined, (query) =>
      query.where(
        'blocked_id',
        'in',
        selectLines(db, [spokeIn ?? ''])
          .clearSelect()
          .select('user_id'),
      ),
    )
    .orderBy('at', 'desc')
    .execute();
  const ids = rows.map(({ blocked_id }) => blocked_id);
  return { users: ids.map(await lookUpUsers(db, ids)) };
}

export async function addBlock(
  { storage: { db }, limits, bus }: Services<'storage' | 'limits' | 'bus'>,
  user: User,
  blocked_id: string,
): Promise<BlockList> {
  if (blocked_id === user.id) throw new ApiError('illegal', 'You cannot block yourself.');
  limits.assertBelowLimit((await listBlocks(db, user)).users.length, MAX_BLOCKS, 'blocked users');
  const userIds = [user.id, blocked_id];
  await runInTransaction(db, async (transaction) => {
    const other = (await lockUsers(transaction, userIds)).get(blocked_id);
    if (!other || other.kind === 'deleted') throw createUserNotFoundError();
    await transaction
      .insertInto('blocks')
      .values({ user_id: user.id, blocked_id, at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await endFriendships(transaction, bus, user.id, blocked_id);
    await deleteChallengesBetween(transaction, bus, userIds);
  });
  publishBlockNotices(bus, userIds);
  return listBlocks(db, user);
}

export async function removeBlock(
  { storage: { db }, bus }: Services<'storage' | 'bus'>,
  user: User,
  blockedId: string,
): Promise<BlockList> {
  await db.deleteFrom('blocks').where('user_id', '=', user.id).where('blocked_id', '=', blockedId).execute();
  publishBlockNotices(bus, [user.id, blockedId]);
  return listBlocks(db, user);
}
