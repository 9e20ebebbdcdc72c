import { defineMatchSubscription } from '../../match/events.ts';
import { defineJobHandler } from '../../platform/jobs/job.ts';
import { transferRows } from '../../platform/users/transfer-rows.ts';
import { formatTimestamps, type UserDataHooks } from '../../platform/users/user-data.ts';
import type { Feature } from '../feature.ts';
import { CALL_CREATED_JOB } from '../calls/index.ts';
import { CHALLENGE_CREATED_JOB } from '../pairing/index.ts';
import { DELIVERY_JOB_OPTIONS, listFailures, toInboxItem } from './delivery.ts';
import {
  Notifier,
  SEND_JOB,
  TIME_WARNING_JOB,
  type Dependencies as NotifierDependencies,
} from './notifier.ts';
import {
  PageVisibilityTracker,
  type Dependencies as TrackerDependencies,
} from './page-visibility-tracker.ts';
import { listMutedKinds, removeWebhook } from './receivers.ts';
import { createNotificationRoutes } from './routes.ts';
import { NotificationSender, type Dependencies as SenderDependencies } from './sender.ts';
import { EVALUATE_TRIGGER_JOB } from './triggers.ts';
import { hasOrderedMove } from '../orders/index.ts';

export { deliverPost, DELIVERY_JOB_OPTIONS, type DeliveryDependencies } from './delivery.ts';
export { enqueueTriggers } from './triggers.ts';

type Dependencies = NotifierDependencies & TrackerDependencies & SenderDependencies;

/** A push subscription belongs to a session: it is deleted with it, and a merge leaves it with the guest's. */
const userData: UserDataHooks = {
  async export(db, id) {
    const pushes = db.selectFrom('push_subscriptions').select(['endpoint', 'language', 'at']);
    const webhooks = db.selectFrom('webhooks').select(['url', 'language', 'at']);
    const sent = db.selectFrom('sent_notifications').select(['subject', 'at']);
    return {
      pushSubscriptions: formatTimestamps(await pushes.where('user_id', '=', id).execute()),
      webhooks: formatTimestamps(await webhooks.where('user_id', '=', id).execute()),
      deliveryFailures: await listFailures(db, id),
      notificationsOff: await listMutedKinds(db, id),
      notificationsSent: formatTimestamps(await sent.where('user_id', '=', id).execute()),
    };
  },
  async merge(transaction, merge) {
    await transferRows(transaction, merge, 'muted_notifications', 'kind');
    await transferRows(transaction, merge, 'sent_notifications', 'subject');
    await transferRows(transaction, merge, 'delivery_failures', 'id');
  },
  deactivate: removeWebhook,
  async erase(transaction, id) {
    for (const table of ['muted_notifications', 'sent_notifications', 'delivery_failures'] as const)
      await transaction.deleteFrom(table).where('user_id', '=', id).execute();
  },
};

/** Notifies players who have no visible page, by Web Push and by their personal webhook. */
export function createNotificationsFeature(services: Dependencies): Feature {
  const visibilityTracker = new PageVisibilityTracker(services);
  const notifier = new Notifier(services, visibilityTracker);
  const sender = new NotificationSender(services);
  return {
    name: 'notifications',
    routes: createNotificationRoutes(services, sender),
    messages: [visibilityTracker.message],
    onDisconnect: (socket) => visibilityTracker.removeSocket(socket),
    inbox: async ({ id }) => ({ items: (await listFailures(services.storage.db, id)).map(toInboxItem) }),
    matchJobs: [
      defineMatchSubscription('turnBegan', {
        name: 'notifications.turn',
        async handle(record, turn) {
          if (!(await hasOrderedMove(services, record, turn.side)))
            await notifier.handleTurnBegan(record, turn);
        },
      }),
      defineMatchSubscription('matchEnded', {
        name: 'notifications.result',
        filter: ({ snapshot }) => snapshot.state !== null,
        handle: (record) => notifier.handleMatchEnded(record),
      }),
    ],
    jobs: [
      defineJobHandler(EVALUATE_TRIGGER_JOB, (trigger) => notifier.evaluateTrigger(trigger)),
      defineJobHandler(TIME_WARNING_JOB, (trigger) => notifier.scheduleTimeWarning(trigger)),
      defineJobHandler(CHALLENGE_CREATED_JOB, (id) => notifier.evaluateTrigger({ type: 'challenge', id })),
      defineJobHandler(CALL_CREATED_JOB, (call) => notifier.evaluateTrigger({ type: 'call', ...call })),
      defineJobHandler(
        SEND_JOB,
        (payload, attempt) => sender.sendNotification(payload, attempt),
        DELIVERY_JOB_OPTIONS,
      ),
    ],
    periodicTasks: [
      [1, () => visibilityTracker.checkHiddenPages()],
      [3_600, () => notifier.deleteExpiredRecords()],
    ],
    userData,
  };
}
