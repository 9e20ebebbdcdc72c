/** Stores each user's push subscriptions, webhook and muted notification kinds. */
import { ECDH } from 'node:crypto';
import {
  NOTIFICATION_KINDS,
  type NotificationKind,
  type NotificationSettings,
  type PushSubscriptionRequest,
} from '@evr/protocol';
import { generateId } from '../../platform/ids.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { isActive, lockUser } from '../../platform/users/user-rows.ts';
import { createUnauthorizedError } from '../../platform/users/user-service.ts';
import { listFailures } from './delivery.ts';
import type { PushSubscriptionsTable, WebhooksTable } from './tables.ts';

/** Per user. A further subscription evicts the least recently renewed one. */
export const MAX_SUBSCRIPTIONS = 10;

const POINT_BYTES = 65;
const SECRET_BYTES = 16;

export interface ReceiverId {
  channel: 'push' | 'webhook';
  id: string;
}

export async function listReceivers(db: Database, userId: string): Promise<ReceiverId[]> {
  const pushes = await db
    .selectFrom('push_subscriptions')
    .select('id')
    .where('user_id', '=', userId)
    .execute();
  const webhook = await findWebhook(db, userId);
  const receivers = pushes.map(({ id }): ReceiverId => ({ channel: 'push', id }));
  return webhook ? [...receivers, { channel: 'webhook', id: webhook.id }] : receivers;
}

export const findWebhook = (db: Database, userId: string): Promise<WebhooksTable | undefined> =>
  db.selectFrom('webhooks').selectAll().where('user_id', '=', userId).executeTakeFirst();

function isCurvePoint(bytes: Buffer): boolean {
  try {
    ECDH.convertKey(bytes, 'prime256v1');
    return bytes.length === POINT_BYTES;
  } catch {
    return false;
  }
}

/** Rejects unusable encryption keys at subscription time, when the error can still be returned to the client. */
export function validateKeys(keys: PushSubscriptionRequest['keys']): PushSubscriptionRequest['keys'] {
  const point = Buffer.from(keys.p256dh, 'base64url');
  const secret = Buffer.from(keys.auth, 'base64url');
  if (!isCurvePoint(point) || secret.length !== SECRET_BYTES)
    throw new ApiError('malformed', 'keys must hold an uncompressed P-256 point and a secret of 16 bytes.');
  return { p256dh: point.toString('base64url'), auth: secret.toString('base64url') };
}

export function addSubscription(
  db: Database,
  values: Omit<PushSubscriptionsTable, 'id' | 'at'>,
): Promise<void> {
  const { user_id, token_hash, endpoint, auth } = values;
  const row = { ...values, at: Date.now() };
  return runInTransaction(db, async (transaction) => {
    await lockUser(transaction, user_id);
    const session = transaction.selectFrom('sessions').select('user_id').where('token_hash', '=', token_hash);
    if (!(await session.executeTakeFirst())) throw createUnauthorizedError();
    // The same `auth` secret and endpoint identify the same browser, now used by another user.
    await transaction
      .deleteFrom('push_subscriptions')
      .where('auth', '=', auth)
      .where('endpoint', '=', endpoint)
      .where('user_id', '!=', user_id)
      .execute();
    await transaction
      .insertInto('push_subscriptions')
      .values({ id: generateId(), ...row })
      .onConflict((conflict) => conflict.columns(['user_id', 'endpoint']).doUpdateSet(row))
      .execute();
    const newest = transaction
      .selectFrom('push_subscriptions')
      .select('id')
      .where('user_id', '=', user_id)
      .orderBy('at', 'desc')
      .limit(MAX_SUBSCRIPTIONS);
    await transaction
      .deleteFrom('push_subscriptions')
      .where('user_id', '=', user_id)
      .where('id', 'not in', newest)
      .execute();
  });
}

/** `endpoint` must be normalized, as by `new URL`. */
export const findSubscription = (
  db: Database,
  user_id: string,
  endpoint: string,
): Promise<PushSubscriptionsTable | undefined> =>
  db
    .selectFrom('push_subscriptions')
    .selectAll()
    .where((where) => where.and({ user_id, endpoint }))
    .executeTakeFirst();

export const removeSubscription = (db: Database, user_id: string, endpoint: string): Promise<unknown> =>
  db
    .deleteFrom('push_subscriptions')
    .where((where) => where.and({ user_id, endpoint }))
    .execute();

export function setWebhook(db: Database, values: Omit<WebhooksTable, 'id' | 'at'>): Promise<void> {
  // A new ID prevents a late 404 from the previous URL from deleting this webhook.
  const row = { ...values, id: generateId(), at: Date.now() };
  return runInTransaction(db, async (transaction) => {
    if (!isActive(await lockUser(transaction, row.user_id))) throw createUnauthorizedError();
    await transaction
      .insertInto('webhooks')
      .values(row)
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(row))
      .execute();
  });
}

export const removeWebhook = (db: Database, userId: string): Promise<unknown> =>
  db.deleteFrom('webhooks').where('user_id', '=', userId).execute();

export async function listMutedKinds(db: Database, userId: string): Promise<NotificationKind[]> {
  const rows = await db
    .selectFrom('muted_notifications')
    .select('kind')
    .where('user_id', '=', userId)
    .execute();
  return rows.map(({ kind }) => kind);
}

export function updateSettings(
  db: Database,
  user_id: string,
  { kinds, language }: { kinds: Partial<NotificationSettings['kinds']>; language?: string },
): Promise<void> {
  return runInTransaction(db, async (transaction) => {
    if (!isActive(await lockUser(transaction, user_id))) throw createUnauthorizedError();
    for (const kind of NOTIFICATION_KINDS.filter((each) => kinds[each] !== undefined)) {
      await transaction
        .deleteFrom('muted_notifications')
        .where('user_id', '=', user_id)
        .where('kind', '=', kind)
        .execute();
      if (!kinds[kind])
        await transaction.insertInto('muted_notifications').values({ user_id, kind }).execute();
    }
    if (language)
      await transaction.updateTable('webhooks').set({ language }).where('user_id', '=', user_id).execute();
  });
}

export async function getSettings(db: Database, userId: string): Promise<NotificationSettings> {
  const muted = await listMutedKinds(db, userId);
  const webhook = await findWebhook(db, userId);
  const kinds = Object.fromEntries(NOTIFICATION_KINDS.map((kind) => [kind, !muted.includes(kind)]));
  return {
    kinds: kinds as NotificationSettings['kinds'],
    webhook: webhook ? { host: new URL(webhook.url).host } : null,
    failures: await listFailures(db, userId),
  };
}
