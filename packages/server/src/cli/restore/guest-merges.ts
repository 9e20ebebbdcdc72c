/**
 * The merges of guests into accounts since a backup. A browser drops the guest's token when it signs in, so an undone
 * merge would leave the guest's data unreachable, and exempt from the account's deletion.
 */
import { findSeatTransfers } from '../../match/repository/restoration.ts';
import type { Database } from '../../platform/storage/storage.ts';

export interface GuestMergeIds {
  guestId: string;
  accountId: string;
}

/** Derives the merges from the seats' holders. Skips a guest whose seats went to several accounts. */
export async function findGuestMerges(restored: Database, replaced: Database): Promise<GuestMergeIds[]> {
  const users = await restored
    .selectFrom('users')
    .select(['id', 'kind'])
    .where('closed_at', 'is', null)
    .execute();
  const kinds = new Map(users.map(({ id, kind }) => [id, kind]));
  return [...(await findSeatTransfers(restored, replaced))].flatMap(([guestId, [accountId, ...otherIds]]) =>
    accountId && otherIds.length === 0 && kinds.get(guestId) === 'guest' && kinds.get(accountId) === 'account'
      ? [{ guestId, accountId }]
      : [],
  );
}
