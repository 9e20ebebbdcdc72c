import { type SiteInfo } from '@evr/protocol';
import type { Services } from '../feature.ts';
import { getPublicSiteInfo } from '../../platform/config.ts';
import { defineRoute, type Route } from '../../platform/route.ts';
import { findClubWebhook, storeClubWebhook } from './club-webhook.ts';
import { readMeeting, storeMeeting } from './meeting.ts';
import type { DailyCounts } from './daily-counts.ts';
import { listUsers, readUser } from './user-list.ts';

export function createOperatorRoutes(
  { config, outbound, storage, bus }: Services<'bus' | 'config' | 'storage' | 'outbound'>,
  counts: DailyCounts,
): Route[] {
  const { db } = storage;

  async function getSiteInfo(): Promise<SiteInfo> {
    const row = await db.selectFrom('announcement').selectAll().executeTakeFirst();
    return {
      ...getPublicSiteInfo(config),
      meeting: await readMeeting(db),
      announcement: row && { text: row.text, at: new Date(row.at).toISOString() },
    };
  }

  function publishSiteInfo(): Promise<SiteInfo> {
    bus.publish('site');
    return getSiteInfo();
  }

  return [
    defineRoute('GET /site', ({ user }) =>
      (user && !user.visitorOf) || !config.inviteCode ? getSiteInfo() : getPublicSiteInfo(config),
    ),
    defineRoute('PUT /moderation/announcement', async ({ body: { text } }) => {
      const row = { id: 1, text, at: Date.now() };
      await db
        .insertInto('announcement')
        .values(row)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
        .execute();
      return publishSiteInfo();
    }),
    defineRoute('DELETE /moderation/announcement', () =>
      db.deleteFrom('announcement').execute().then(publishSiteInfo),
    ),
    defineRoute('PUT /moderation/meeting', ({ body }) => storeMeeting(db, body).then(publishSiteInfo)),
    defineRoute('DELETE /moderation/meeting', () => db.deleteFrom('meeting').execute().then(publishSiteInfo)),
    defineRoute('PUT /moderation/webhook', async ({ user, body: { url, language = 'en' }, getSiteUrl }) => {
      await storeClubWebhook(db, {
        user_id: user.id,
        url: await outbound.validateUrl(url),
        site_url: getSiteUrl(),
        language,
      });
      return {};
    }),
    defineRoute('DELETE /moderation/webhook', async () => {
      await db.deleteFrom('club_webhook').execute();
      return {};
    }),
    defineRoute('GET /moderation/overview', async () => {
      const webhook = await findClubWebhook(db);
      return {
        invite: config.inviteCode ?? null,
        days: await counts.readCounts(),
        webhook: webhook ? { host: new URL(webhook.url).host } : null,
      };
    }),
    defineRoute('GET /moderation/users', async ({ query }) => ({ users: await listUsers(storage, query) })),
    defineRoute('GET /moderation/users/:id', ({ params }) => readUser(db, params.id)),
  ];
}
