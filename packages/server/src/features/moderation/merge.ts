/** Sanctions follow the person. The guest's sessions stay valid, so mutes and blocks are copied, not moved. */
import type { Bus } from '../../platform/cluster/bus.ts';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { GuestMerge } from '../../platform/users/user-data.ts';
import { findUser, isMuted } from '../../platform/users/user-rows.ts';
import { endFriendships, getFriendships } from '../people/index.ts';

async function copyMute(transaction: Database, { guestId, accountId }: GuestMerge): Promise<void> {
  const guest = await findUser(transaction, guestId);
  if (!guest || !isMuted(guest)) return;
  await transaction
    .updateTable('users')
    .set({ muted_until: guest.muted_until })
    .where('id', '=', accountId)
    // No action applies to a moderator, so nobody could lift the mute.
    .where('moderator', '=', 0)
    .where((where) => where('muted_until', 'is', null).or('muted_until', '<', guest.muted_until))
    .execute();
}

async function copyBlocks(
  transaction: Database,
  bus: Bus,
  { guestId, accountId }: GuestMerge,
): Promise<void> {
  const rows = await transaction
    .selectFrom('blocks')
    .selectAll()
    .where((where) => where('user_id', '=', guestId).or('blocked_id', '=', guestId))
    .where('user_id', '!=', accountId)
    .where('blocked_id', '!=', accountId)
    .execute();
  const copies = rows.map((row) => ({
    ...row,
    [row.user_id === guestId ? 'user_id' : 'blocked_id']: accountId,
  }));
  for (const batch of splitIntoBatches(copies))
    await transaction
      .insertInto('blocks')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  const otherIds = new Set(rows.flatMap((row) => [row.user_id, row.blocked_id]));
  for (const id of (await getFriendships(transaction, accountId)).keys())
    if (otherIds.has(id)) await endFriendships(transaction, bus, accountId, id);
}

export async function mergeModerationData(transaction: Database, bus: Bus, merge: GuestMerge): Promise<void> {
  const { guestId, accountId } = merge;
  await copyMute(transaction, merge);
  await copyBlocks(transaction, bus, merge);
  const reports = transaction
    .updateTable('reports')
    .where('reporter_id', '!=', accountId)
    .where('subject_id', '!=', accountId);
  for (const column of ['reporter_id', 'subject_id'] as const)
    await reports.set(column, accountId).where(column, '=', guestId).execute();
  await transaction
    .updateTable('moderator_actions')
    .set({ subject_id: accountId })
    .where('subject_id', '=', guestId)
    .execute();
}
