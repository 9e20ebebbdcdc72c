/** Short-lived, single-use codes with which a guest, who has no password, signs in on a second device. */
import { randomBytes } from 'node:crypto';
import type { DeviceLink, Session, User } from '@evr/protocol';
import { ApiError } from '../../platform/api-error.ts';
import type { Save } from '../../platform/idempotency.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { isActive, lockUser, toUser } from '../../platform/users/user-rows.ts';
import { hashToken, createSession } from '../../platform/users/user-service.ts';

const LINK_TTL_SECONDS = 10 * 60;

const createLinkNotFoundError = (): ApiError =>
  new ApiError('notFound', 'That link has been used, or has expired.');

/** Replaces any earlier link of the same session. */
export async function createLink(
  db: Database,
  { user, token }: Session,
  saveResponse: Save<DeviceLink>,
): Promise<DeviceLink> {
  if (user.kind !== 'guest') throw new ApiError('forbidden', 'An account signs in with its password.');
  const code = randomBytes(16).toString('base64url');
  const link = { code_hash: hashToken(code), expires_at: Date.now() + LINK_TTL_SECONDS * 1000 };
  return runInTransaction(db, async (transaction) => {
    await transaction
      .insertInto('device_links')
      .values({ token_hash: hashToken(token), ...link })
      .onConflict((conflict) => conflict.column('token_hash').doUpdateSet(link))
      .execute();
    return saveResponse(transaction, { code, expiresIn: LINK_TTL_SECONDS });
  });
}

/** Registration invalidates the link, because it would otherwise bypass the account's password. */
export async function getLinkOwner(db: Database, code: string): Promise<Pick<User, 'id' | 'name'>> {
  const owner = await db
    .selectFrom('device_links')
    .innerJoin('sessions', 'sessions.token_hash', 'device_links.token_hash')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .select(['users.id', 'name'])
    .where('code_hash', '=', hashToken(code))
    .where('expires_at', '>', Date.now())
    .where('kind', '=', 'guest')
    .executeTakeFirst();
  if (!owner) throw createLinkNotFoundError();
  return owner;
}

/** Creates a new session. The session that created the link stays valid. */
export function redeemLink(db: Database, code: string, saveResponse: Save<Session>): Promise<Session> {
  return runInTransaction(db, async (transaction) => {
    const guest = await lockUser(transaction, (await getLinkOwner(transaction, code)).id);
    const { numDeletedRows } = await transaction
      .deleteFrom('device_links')
      .where('code_hash', '=', hashToken(code))
      .executeTakeFirst();
    if (numDeletedRows === 0n || !isActive(guest) || guest.kind !== 'guest') throw createLinkNotFoundError();
    return saveResponse(transaction, await createSession(transaction, toUser(guest)));
  });
}

export const deleteExpiredLinks = (db: Database): Promise<unknown> =>
  db.deleteFrom('device_links').where('expires_at', '<=', Date.now()).execute();
