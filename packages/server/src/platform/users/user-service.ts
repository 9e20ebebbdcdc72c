import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Session, User } from '@evr/protocol';
import type { Bus } from '../cluster/bus.ts';
import type { Save } from '../idempotency.ts';
import { generateId } from '../ids.ts';
import { ApiError } from '../api-error.ts';
import type { Database } from '../storage/storage.ts';
import type { CookieSession } from './session-cookie.ts';
import { generateGuestName } from './guest-names.ts';
import { assertMayChooseName, findUser, lockUser, toUser } from './user-rows.ts';
import type { UserDataRegistry } from './user-data.ts';
import { runInTransaction } from '../storage/transaction.ts';

/** A token has 256 random bits, so an unsalted SHA-256 hash protects it at rest. */
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex');

export const areSecretsEqual = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(hashToken(a)), Buffer.from(hashToken(b)));

export const createUnauthorizedError = (): ApiError =>
  new ApiError('unauthorized', 'This needs a valid token.');

export async function createSession(db: Database, user: User, label?: string): Promise<Session> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('sessions')
    .values({ token_hash: hashToken(token), user_id: user.id, label, created_at: Date.now() })
    .execute();
  return { token, user };
}

/** Guests and sessions. */
export class UserService {
  private readonly db: Database;
  private readonly bus: Bus;
  private readonly userData: UserDataRegistry;

  constructor(db: Database, bus: Bus, userData: UserDataRegistry) {
    this.db = db;
    this.bus = bus;
    this.userData = userData;
  }

  createGuest(
    saveResponse: Save<Session>,
    visitor_of: string | null,
    name = generateGuestName(),
  ): Promise<Session> {
    return runInTransaction(this.db, async (transaction) => {
      const row = await transaction
        .insertInto('users')
        .values({ id: generateId(), name, kind: 'guest', visitor_of, created_at: Date.now() })
        .returningAll()
        .executeTakeFirstOrThrow();
      return saveResponse(transaction, await createSession(transaction, toUser(row)));
    });
  }

  /** Returns the user of each token hash that has a session, unless the user is closed. */
  async findUsersByTokenHashes(tokenHashes: readonly string[], db = this.db): Promise<Map<string, User>> {
    const rows = await db
      .selectFrom('sessions')
      .innerJoin('users', 'users.id', 'sessions.user_id')
      .select([
        'token_hash',
        'users.id',
        'name',
        'kind',
        'moderator',
        'bot',
        'muted_until',
        'renamed_at',
        'visitor_of',
      ])
      .where('token_hash', 'in', tokenHashes)
      .where('closed_at', 'is', null)
      .execute();
    return new Map(rows.map((row) => [row.token_hash, toUser(row)]));
  }

  async authenticate(tokenHash: string, db = this.db): Promise<User> {
    const user = (await this.findUsersByTokenHashes([tokenHash], db)).get(tokenHash);
    if (!user) throw createUnauthorizedError();
    return user;
  }

  /** Returns the session in a browser's cookie, or null if there is none or it has ended. */
  async restoreSession(cookie: CookieSession | undefined): Promise<Session | null> {
    await this.assertNotClosed(cookie);
    if (!cookie) return null;
    const [user] = (await this.findUsersByTokenHashes([hashToken(cookie.token)])).values();
    return user ? { token: cookie.token, user } : null;
  }

  /** Throws `closed` if a browser's cookie names a closed user, so that the browser cannot start over as a new one. */
  async assertNotClosed(cookie: CookieSession | undefined): Promise<void> {
    if (cookie && (await findUser(this.db, cookie.userId))?.closed_at)
      throw new ApiError('closed', "A moderator has closed this browser's user.");
  }

  async renameGuest(user: User, name: string): Promise<User> {
    await runInTransaction(this.db, async (transaction) => {
      const row = await lockUser(transaction, user.id);
      if (row?.kind !== 'guest') throw new ApiError('forbidden', "An account's name is fixed.");
      assertMayChooseName(row);
      await transaction.updateTable('users').set({ name }).where('id', '=', user.id).execute();
    });
    this.bus.publish('user', user.id);
    return { ...user, name };
  }

  /** Deletes the session of `token`, or all of the user's sessions if it is undefined, and closes their sockets. */
  async signOut(
    { id }: User,
    saveResponse: Save<Record<string, never>>,
    token?: string,
  ): Promise<Record<string, never>> {
    await runInTransaction(this.db, async (transaction) => {
      await lockUser(transaction, id);
      await this.userData.run('signOut', transaction, id);
      const sessions = transaction.deleteFrom('sessions').where('user_id', '=', id);
      await (token ? sessions.where('token_hash', '=', hashToken(token)) : sessions).execute();
      await saveResponse(transaction, {});
    });
    this.bus.publish('user', id);
    return {};
  }
}
