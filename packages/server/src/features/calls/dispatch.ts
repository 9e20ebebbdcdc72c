/** Calls subscribed users when somebody waits for an opponent. Any node may do so: the user's row lock prevents duplicates. */
import * as MatchRepository from '../../match/repository/index.ts';
import type { JobKind } from '../../platform/jobs/job.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runAfterCommit, runInTransaction } from '../../platform/storage/transaction.ts';
import { readPages } from '../../platform/users/export-pages.ts';
import { loadBlockCheck } from '../../platform/users/reachability.ts';
import { isActive, lockUser } from '../../platform/users/user-rows.ts';
import type { Services } from '../feature.ts';
import { listOffers, type Offer } from '../pairing/index.ts';
import { isAnnounceable, isSubscribedAt, isWithinCap } from './policy.ts';
import type { CallsTable } from './tables.ts';

export type Dependencies = Services<'storage' | 'heartbeat' | 'jobs' | 'bus'>;

/** Enqueued with each new call, for the feature that sends pushes. */
export const CALL_CREATED_JOB: JobKind<CallsTable> = { name: 'calls.created' };

const listCalls = (db: Database, userIds: readonly string[]): Promise<CallsTable[]> =>
  db.selectFrom('calls').selectAll().where('user_id', 'in', userIds).execute();

function callUser({ storage, jobs, bus }: Dependencies, call: CallsTable, isRated: boolean): Promise<void> {
  const { user_id, caller_id, at } = call;
  return runInTransaction(storage.db, async (transaction) => {
    const user = await lockUser(transaction, user_id);
    if (!isActive(user) || (isRated && user.kind !== 'account')) return;
    if (!isWithinCap(await listCalls(transaction, [user_id]), caller_id, at)) return;
    if (await MatchRepository.findLiveMatchId(transaction, user_id)) return;
    await transaction.insertInto('calls').values(call).execute();
    await jobs.add(transaction, CALL_CREATED_JOB, call);
    runAfterCommit(transaction, () => {
      for (const id of [user_id, caller_id]) bus.publish('notice', id, { type: 'inbox' });
    });
  });
}

export async function dispatchCalls(services: Dependencies): Promise<void> {
  const { db } = services.storage;
  const now = Date.now();
  const subscriptions = db
    .selectFrom('call_subscriptions')
    .selectAll()
    .where((where) => where('until', '>', now).or('evenings', '!=', ''));
  let offers: Offer[] | undefined;
  for await (const page of readPages(subscriptions, 'user_id', (rows) =>
    rows.filter((row) => isSubscribedAt(row, now)),
  )) {
    offers ??= await listOffers(db, services.heartbeat.now());
    if (!offers.some(isAnnounceable)) return;
    await callUsers(
      services,
      page.map(({ user_id }) => user_id),
      offers,
      now,
    );
  }
}

async function callUsers(
  services: Dependencies,
  subscriberIds: readonly string[],
  offers: readonly Offer[],
  now: number,
): Promise<void> {
  const { db } = services.storage;
  const announced = offers.filter(isAnnounceable);
  // A user who is waiting already sees the others in the lobby.
  const userIds = subscriberIds.filter((id) => !offers.some(({ user }) => user.id === id));
  if (userIds.length === 0) return;
  const isBlocked = await loadBlockCheck(db, userIds);
  const calls = Map.groupBy(await listCalls(db, userIds), ({ user_id }) => user_id);
  for (const user_id of userIds) {
    const offer = announced
      .toSorted((a, b) => Number(a.rated) - Number(b.rated))
      .find(
        ({ user }) => !isBlocked(user_id, user.id) && isWithinCap(calls.get(user_id) ?? [], user.id, now),
      );
    if (offer) await callUser(services, { user_id, caller_id: offer.user.id, at: now }, offer.rated);
  }
}

/** Returns the offer that `call` announced, or undefined if its user no longer waits. */
export async function findCalledOffer(
  { storage, heartbeat }: Services<'storage' | 'heartbeat'>,
  { caller_id, at }: CallsTable,
): Promise<Offer | undefined> {
  const offers = await listOffers(storage.db, heartbeat.now());
  return offers.find(({ user, waitedMs }) => user.id === caller_id && Date.now() - waitedMs <= at);
}

/** The page on which an offer can be taken, relative to the site's URL. */
export const getOfferPath = ({ matchId }: Offer): string => (matchId ? `m/${matchId}` : '');
