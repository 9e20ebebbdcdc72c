import type { Adoption, Session } from '@evr/protocol';
import * as MatchRepository from '../../match/repository/index.ts';
import { ApiError } from '../../platform/api-error.ts';
import { skipSaving, type Save } from '../../platform/idempotency.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { isActive, lockUsers } from '../../platform/users/user-rows.ts';
import { createUnauthorizedError, hashToken } from '../../platform/users/user-service.ts';
import type { Services } from '../feature.ts';

type Dependencies = Services<'storage' | 'users' | 'userData' | 'bus'>;

/** Not 401, which the client would read as an invalid account token. */
const createGuestNotFoundError = (): ApiError => new ApiError('notFound', 'No guest has that token.');

export async function mergeGuestByToken(
  dependencies: Dependencies,
  accountId: string,
  guestToken: string,
  saveResponse?: Save<Adoption>,
): Promise<Adoption> {
  const [guest] = (await dependencies.users.findUsersByTokenHashes([hashToken(guestToken)])).values();
  if (guest?.kind !== 'guest') throw createGuestNotFoundError();
  return mergeGuest(dependencies, accountId, guest.id, saveResponse);
}

/**
 * Moves all of a guest's data to an account in one transaction, except the matches between the two. The guest's
 * sessions stay valid, because other devices may still use them, and a later call moves what has been added since.
 */
export async function mergeGuest(
  { storage, userData, bus }: Services<'storage' | 'userData' | 'bus'>,
  accountId: string,
  guestId: string,
  saveResponse: Save<Adoption> = skipSaving,
): Promise<Adoption> {
  const adoption = await runInTransaction(storage.db, async (transaction) => {
    // Every transaction locks in this order, which prevents deadlocks: features' rows, matches, users.
    await userData.run('lockForMerge', transaction, guestId, accountId);
    const moved = await MatchRepository.transferSeats(transaction, guestId, accountId);
    const rows = await lockUsers(transaction, [guestId, accountId]);
    if (!isActive(rows.get(accountId))) throw createUnauthorizedError();
    const guestRow = rows.get(guestId);
    if (!isActive(guestRow) || guestRow.kind !== 'guest') throw createGuestNotFoundError();
    // A match may have started before the guest's row was locked.
    moved.push(...(await MatchRepository.transferSeats(transaction, guestId, accountId)));
    const left = await MatchRepository.listMatchIds(transaction, guestId);
    await userData.run('merge', transaction, { guestId, accountId, leftMatchIds: left });
    return saveResponse(transaction, { moved, left });
  });

  for (const id of [guestId, accountId]) {
    bus.publish('user', id);
    bus.publish('notice', id, { type: 'matches' });
  }
  bus.publish('lobby');
  return adoption;
}

/**
 * Merges the guest before `session` is sent. The response replaces the guest's cookie, so a merge in a later request
 * would depend on the browser's script storage alone. An unknown `guestToken` does not fail the sign-in.
 */
export async function mergeGuestAtSignIn<Response extends Session>(
  dependencies: Dependencies,
  guestToken: string | undefined,
  session: Response,
): Promise<Response> {
  try {
    if (guestToken && !session.user.isBotAccount)
      await mergeGuestByToken(dependencies, session.user.id, guestToken);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'notFound')) throw error;
  }
  return session;
}
