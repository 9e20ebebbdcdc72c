import { recheckSeats } from '../../match/absent-player-monitor.ts';
import { ApiError } from '../../platform/api-error.ts';
import { defineRoute, type Route } from '../../platform/route.ts';
import { hashToken } from '../../platform/users/user-service.ts';
import type { Services } from '../feature.ts';
import { deleteFailures, getFailureId, listFailures } from './delivery.ts';
import {
  findSubscription,
  updateSettings,
  validateKeys,
  removeWebhook,
  getSettings,
  setWebhook,
  addSubscription,
  removeSubscription,
  findWebhook,
} from './receivers.ts';
import type { NotificationSender } from './sender.ts';
import type { Receiver } from './tables.ts';

const MAX_SITE_URL_LENGTH = 300;

/** `siteUrl` is derived from request headers, so it is validated before it is stored. */
function toReceiverColumns(user_id: string, siteUrl: string, language = 'en'): Omit<Receiver, 'id' | 'at'> {
  if (siteUrl.length > MAX_SITE_URL_LENGTH || !URL.canParse(siteUrl))
    throw new ApiError('malformed', 'The Host header does not name a host.');
  return { user_id, language, site_url: new URL(siteUrl).href };
}

const normalizeUrl = (url: string): string => URL.parse(url)?.href ?? '';

export function createNotificationRoutes(
  services: Services<'storage' | 'outbound' | 'jobs' | 'bus'>,
  sender: NotificationSender,
): Route[] {
  const {
    storage: { db },
    outbound,
    jobs,
  } = services;
  return [
    defineRoute('GET /push', async () => ({ publicKey: (await sender.signer.getKeys()).publicKey })),
    defineRoute('POST /me/push', async ({ user, token, body, getSiteUrl }) => {
      const columns = {
        ...toReceiverColumns(user.id, getSiteUrl(), body.language),
        ...validateKeys(body.keys),
      };
      const endpoint = await outbound.validateUrl(body.endpoint);
      await addSubscription(db, { ...columns, token_hash: hashToken(token), endpoint });
      await recheckSeats(jobs, db, user.id);
      return {
        failure: (await listFailures(db, user.id)).find(({ id }) => id === getFailureId(endpoint))?.result,
      };
    }),
    defineRoute('DELETE /me/push', async ({ user, body }) => {
      const endpoint = normalizeUrl(body.endpoint);
      await removeSubscription(db, user.id, endpoint);
      await deleteFailures(services, user.id, { id: getFailureId(endpoint) });
      return {};
    }),
    defineRoute('POST /me/push/test', async ({ user, body, deadline }) => {
      const subscription = await findSubscription(db, user.id, normalizeUrl(body.endpoint));
      if (!subscription) throw new ApiError('notFound', 'You have no subscription with that endpoint.');
      return deadline.runWithTimerPaused(() => sender.sendTest(subscription));
    }),
    defineRoute('PUT /me/webhook', async ({ user, body, getSiteUrl }) => {
      const url = await outbound.validateUrl(body.url);
      await setWebhook(db, { ...toReceiverColumns(user.id, getSiteUrl(), body.language), url });
      await deleteFailures(services, user.id, { channel: 'webhook' });
      await recheckSeats(jobs, db, user.id);
      return getSettings(db, user.id);
    }),
    defineRoute('DELETE /me/webhook', async ({ user }) => {
      await removeWebhook(db, user.id);
      await deleteFailures(services, user.id, { channel: 'webhook' });
      return getSettings(db, user.id);
    }),
    defineRoute('POST /me/webhook/test', async ({ user, deadline }) => {
      const webhook = await findWebhook(db, user.id);
      if (!webhook) throw new ApiError('notFound', 'You have no webhook.');
      return deadline.runWithTimerPaused(() => sender.sendTest(webhook));
    }),
    defineRoute('DELETE /me/delivery-failures/:id', async ({ user, params: { id } }) => {
      await deleteFailures(services, user.id, { id });
      return getSettings(db, user.id);
    }),
    defineRoute('GET /me/notifications', ({ user }) => getSettings(db, user.id)),
    defineRoute('PATCH /me/notifications', async ({ user, body }) => {
      await updateSettings(db, user.id, body);
      return getSettings(db, user.id);
    }),
  ];
}
