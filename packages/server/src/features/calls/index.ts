import { WEEKDAYS, type CallSettings, type Inbox, type User } from '@evr/protocol';
import { defineRoute } from '../../platform/route.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { transferRows } from '../../platform/users/transfer-rows.ts';
import { formatTimestamps, type UserDataHooks } from '../../platform/users/user-data.ts';
import { isActive, lockUser } from '../../platform/users/user-rows.ts';
import { createUnauthorizedError } from '../../platform/users/user-service.ts';
import type { Feature } from '../feature.ts';
import { dispatchCalls, findCalledOffer, getOfferPath, type Dependencies } from './dispatch.ts';
import { CALL_RETENTION_MS } from './policy.ts';

export { CALL_CREATED_JOB, findCalledOffer, getOfferPath } from './dispatch.ts';
export { isAnnounceable } from './policy.ts';
export type { CallsTable as Call } from './tables.ts';

const HOUR_MS = 3_600_000;
/** An inbox shows a call for at most this long. */
const CALL_VISIBILITY_MS = HOUR_MS;

async function getCallSettings(db: Database, userId: string): Promise<CallSettings> {
  const row = await db
    .selectFrom('call_subscriptions')
    .selectAll()
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return {
    until: row && row.until > Date.now() ? new Date(row.until).toISOString() : null,
    evenings: WEEKDAYS.filter((weekday) => row?.evenings.includes(String(weekday))),
  };
}

async function getInboxPart(services: Dependencies, { id }: User): Promise<Partial<Inbox>> {
  const calls = await services.storage.db
    .selectFrom('calls')
    .selectAll()
    .where((where) => where('user_id', '=', id).or('caller_id', '=', id))
    .where('at', '>', Date.now() - CALL_VISIBILITY_MS)
    .orderBy('at', 'desc')
    .execute();
  const received = calls.find(({ user_id }) => user_id === id);
  const offer = received && (await findCalledOffer(services, received));
  const calledCount = calls.filter(({ caller_id }) => caller_id === id).length;
  return {
    ...(calledCount > 0 && { calledCount }),
    items: offer && [
      {
        id: offer.user.id,
        type: 'call',
        name: offer.user.name,
        from: offer.user,
        page: `/${getOfferPath(offer)}`,
        waiting: true,
      },
    ],
  };
}

const deleteSubscription = (db: Database, userId: string): Promise<unknown> =>
  db.deleteFrom('call_subscriptions').where('user_id', '=', userId).execute();

const userData: UserDataHooks = {
  export: async (db, id) => ({
    callSubscriptions: await db
      .selectFrom('call_subscriptions')
      .select(['until', 'evenings', 'time_zone as timeZone'])
      .where('user_id', '=', id)
      .execute(),
    calls: formatTimestamps(
      await db
        .selectFrom('calls')
        .select(['user_id as user', 'caller_id as caller', 'at'])
        .where((where) => where('user_id', '=', id).or('caller_id', '=', id))
        .execute(),
    ),
  }),
  async merge(transaction, merge) {
    const { guestId, accountId } = merge;
    const rows = await transaction
      .deleteFrom('call_subscriptions')
      .where('user_id', 'in', [guestId, accountId])
      .returningAll()
      .execute();
    const latest = rows.find(({ user_id }) => user_id === guestId) ?? rows[0];
    if (latest) {
      const until = Math.max(...rows.map((row) => row.until));
      const evenings = WEEKDAYS.filter((day) => rows.some((row) => row.evenings.includes(String(day)))).join(
        '',
      );
      await transaction
        .insertInto('call_subscriptions')
        .values({ ...latest, user_id: accountId, until, evenings })
        .execute();
    }
    await transferRows(transaction, merge, 'calls', 'at');
    await transaction
      .updateTable('calls')
      .set({ caller_id: accountId })
      .where('caller_id', '=', guestId)
      .execute();
  },
  deactivate: deleteSubscription,
  erase: (transaction, id) =>
    transaction
      .deleteFrom('calls')
      .where((where) => where('user_id', '=', id).or('caller_id', '=', id))
      .execute(),
};

/** Tells the users who have asked for it that somebody waits for an opponent. */
export function createCallsFeature(services: Dependencies): Feature {
  const { db } = services.storage;
  return {
    name: 'calls',
    routes: [
      defineRoute('GET /me/calls', ({ user }) => getCallSettings(db, user.id)),
      defineRoute('PUT /me/calls', ({ user, body: { hours, evenings, timeZone } }) =>
        runInTransaction(db, async (transaction) => {
          if (!isActive(await lockUser(transaction, user.id))) throw createUnauthorizedError();
          const changes = {
            evenings: evenings.join(''),
            time_zone: timeZone,
            ...(hours !== undefined && { until: Date.now() + hours * HOUR_MS }),
          };
          await transaction
            .insertInto('call_subscriptions')
            .values({ user_id: user.id, until: 0, ...changes })
            .onConflict((conflict) => conflict.column('user_id').doUpdateSet(changes))
            .execute();
          return getCallSettings(transaction, user.id);
        }),
      ),
    ],
    inbox: (user) => getInboxPart(services, user),
    periodicTasks: [
      [2, () => dispatchCalls(services)],
      [
        3_600,
        () =>
          db
            .deleteFrom('calls')
            .where('at', '<', Date.now() - CALL_RETENTION_MS)
            .execute(),
      ],
    ],
    userData,
  };
}
