/** Posts to the club's channel when somebody waits for an opponent. */
import { getTranslator } from '@evr/i18n/node';
import { isCorrespondence } from '@evr/protocol';
import { createWebhookPost, escapeMarkup } from '../../platform/outbound/webhook.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { Tables } from '../../platform/storage/tables.ts';
import type { UserDataHooks } from '../../platform/users/user-data.ts';
import { getOfferPath, isAnnounceable } from '../calls/index.ts';
import type { Services } from '../feature.ts';
import { deliverPost, type DeliveryDependencies } from '../notifications/index.ts';
import { listOffers } from '../pairing/index.ts';

export type Dependencies = DeliveryDependencies & Services<'heartbeat' | 'config'>;

const MIN_POST_INTERVAL_MS = 10 * 60_000;
/** A post is not retried, because its offer is soon obsolete. */
const FINAL_ATTEMPT = { number: Infinity };

export const findClubWebhook = (db: Database): Promise<Tables['club_webhook'] | undefined> =>
  db.selectFrom('club_webhook').selectAll().executeTakeFirst();

export function storeClubWebhook(
  db: Database,
  values: Omit<Tables['club_webhook'], 'id' | 'posted_at'>,
): Promise<unknown> {
  const row = { ...values, id: 1, posted_at: 0 };
  return db
    .insertInto('club_webhook')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

/** Posts the oldest offer that began after the last post. */
export async function postNextOffer(services: Dependencies): Promise<void> {
  const { storage, heartbeat, config } = services;
  const webhook = await findClubWebhook(storage.db);
  const now = Date.now();
  if (!webhook || Math.abs(now - webhook.posted_at) < MIN_POST_INTERVAL_MS) return;
  const offers = await listOffers(storage.db, heartbeat.now());
  const offer = offers.find((each) => isAnnounceable(each) && now - each.waitedMs > webhook.posted_at);
  if (!offer) return;
  // Compare-and-set, so that only one node posts.
  const { numUpdatedRows } = await storage.db
    .updateTable('club_webhook')
    .set({ posted_at: now })
    .where('posted_at', '=', webhook.posted_at)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return;
  const text = getTranslator(webhook.language)('webhook.offer', {
    name: escapeMarkup(offer.user.name),
    points: offer.targetVp,
    isSlow: isCorrespondence(offer.clock),
  });
  const siteUrl = config.publicOrigin ? config.publicOrigin + config.basePath : webhook.site_url;
  const destination = { ownerId: webhook.user_id, channel: 'clubWebhook', url: webhook.url } as const;
  await deliverPost(
    services,
    destination,
    createWebhookPost(text, siteUrl + getOfferPath(offer)),
    FINAL_ATTEMPT,
  );
}

/** Only a moderator can set the webhook, so a guest has none to merge. */
export const clubWebhookUserData: UserDataHooks = {
  export: async (db, id) => ({
    clubWebhooks: await db
      .selectFrom('club_webhook')
      .select(['url', 'language'])
      .where('user_id', '=', id)
      .execute(),
  }),
  deactivate: (db, id) => db.deleteFrom('club_webhook').where('user_id', '=', id).execute(),
};
