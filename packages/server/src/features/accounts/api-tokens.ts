/** An API token is a session with a label, which the bot account's owner can list and revoke. */
import type { ApiToken, User } from '@evr/protocol';
import { sql } from 'kysely';
import type { Database } from '../../platform/storage/storage.ts';
import { createSession, hashToken } from '../../platform/users/user-service.ts';

export const MAX_API_TOKENS = 20;
/** A token's id is this many leading characters of its hash. */
const ID_LENGTH = 16;

const serializeToken = (hash: string, label: string, createdAt: number): ApiToken => ({
  id: hash.slice(0, ID_LENGTH),
  label,
  createdAt: new Date(createdAt).toISOString(),
});

export async function listApiTokens(db: Database, userId: string): Promise<ApiToken[]> {
  const rows = await db
    .selectFrom('sessions')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('created_at')
    .execute();
  return rows.flatMap(({ token_hash, label, created_at }) =>
    label === null ? [] : serializeToken(token_hash, label, created_at),
  );
}

export async function createApiToken(
  transaction: Database,
  user: User,
  label: string,
): Promise<ApiToken & { token: string }> {
  const { token } = await createSession(transaction, user, label);
  return { ...serializeToken(hashToken(token), label, Date.now()), token };
}

export const deleteApiToken = (db: Database, userId: string, id: string): Promise<unknown> =>
  db
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where('label', 'is not', null)
    .where(sql<boolean>`substr(token_hash, 1, ${sql.lit(ID_LENGTH)}) = ${id}`)
    .execute();
