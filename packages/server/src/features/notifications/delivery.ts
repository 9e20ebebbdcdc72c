/** Posts to users' URLs. Every outcome is counted, and a failure is logged and shown to the URL's owner. */
import { hash } from 'node:crypto';
import type { DeliveryFailure, InboxItem } from '@evr/protocol';
import { RetryLaterError, type Attempt } from '../../platform/jobs/job.ts';
import { MAX_REQUESTS_PER_RECEIVER, type Outcome } from '../../platform/outbound/outbound.ts';
import type { Post } from '../../platform/outbound/post.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runAfterCommit, runInTransaction } from '../../platform/storage/transaction.ts';
import { isActive, lockUser } from '../../platform/users/user-rows.ts';
import type { Services } from '../feature.ts';

export type DeliveryDependencies = Services<'storage' | 'outbound' | 'metrics' | 'reporter' | 'bus'>;

/** Options for a job that calls `deliverPost`. One origin can use a fifth of the concurrency. */
export const DELIVERY_JOB_OPTIONS = { concurrency: 5 * MAX_REQUESTS_PER_RECEIVER } as const;
/** With the job queue's backoff, the last attempt is after about 4 hours. */
const MAX_ATTEMPTS = 15;
const MAX_LISTED_FAILURES = 20;

export interface Destination {
  ownerId: string;
  channel: DeliveryFailure['channel'];
  url: string;
  /** Shown to the owner. The default is the URL's host, because the rest of it is a secret. */
  name?: string;
}

export const getFailureId = (url: string): string => hash('sha256', url).slice(0, 24);

export async function listFailures(db: Database, userId: string): Promise<DeliveryFailure[]> {
  const rows = await db
    .selectFrom('delivery_failures')
    .select(['id', 'channel', 'name', 'result', 'at'])
    .where('user_id', '=', userId)
    .orderBy('at', 'desc')
    .limit(MAX_LISTED_FAILURES)
    .execute();
  return rows.map((row) => ({ ...row, at: new Date(row.at).toISOString() }));
}

export const toInboxItem = ({ id, channel, name }: DeliveryFailure): InboxItem => ({
  id,
  type: `${channel}Failed`,
  name,
  waiting: true,
  decline: { method: 'DELETE', path: `me/delivery-failures/${id}` },
});

/** Deletes the failures of `userId` that match `filter`, and notifies the user's pages if there were any. */
export async function deleteFailures(
  { storage, bus }: Services<'storage' | 'bus'>,
  userId: string,
  filter: { id: string } | Pick<DeliveryFailure, 'channel'>,
): Promise<void> {
  const { numDeletedRows } = await storage.db
    .deleteFrom('delivery_failures')
    .where((where) => where.and({ user_id: userId, ...filter }))
    .executeTakeFirst();
  if (numDeletedRows > 0n) bus.publish('notice', userId, { type: 'inbox' });
}

function storeFailure(
  { storage, bus }: DeliveryDependencies,
  { ownerId, channel, url, name = new URL(url).host }: Destination,
  result: DeliveryFailure['result'],
): Promise<void> {
  const row = { user_id: ownerId, id: getFailureId(url), channel, name, result, at: Date.now() };
  return runInTransaction(storage.db, async (transaction) => {
    if (!isActive(await lockUser(transaction, ownerId))) return;
    await transaction
      .insertInto('delivery_failures')
      .values(row)
      .onConflict((conflict) => conflict.columns(['user_id', 'id']).doUpdateSet(row))
      .execute();
    runAfterCommit(transaction, () => bus.publish('notice', ownerId, { type: 'inbox' }));
  });
}

/**
 * Sends `post` once. With a job's `attempt`, an unavailable receiver throws `RetryLaterError` until `MAX_ATTEMPTS`.
 * Without one it is a test, whose failure is returned to the owner and so is not stored.
 */
export async function deliverPost(
  services: DeliveryDependencies,
  destination: Destination,
  post: Post,
  attempt?: Pick<Attempt, 'number'>,
): Promise<Outcome['result']> {
  const { ownerId, channel, url } = destination;
  const { result, status, retryAfterMs } = await services.outbound.send(url, post);
  services.metrics.deliveries.inc({ channel, result });
  if (result === 'delivered') {
    await deleteFailures(services, ownerId, { id: getFailureId(url) });
    return result;
  }
  const details = {
    channel,
    result,
    status,
    host: new URL(url).host,
    user: ownerId,
    attempt: attempt?.number,
  };
  if (result === 'unavailable' && attempt && attempt.number < MAX_ATTEMPTS) {
    services.reporter.log.info(details, 'Delivery will be retried');
    throw new RetryLaterError(retryAfterMs);
  }
  services.reporter.log.warn(details, 'Delivery failed');
  if (attempt) await storeFailure(services, destination, result);
  return result;
}
