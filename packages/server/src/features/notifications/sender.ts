/** Formats a notification for one receiver and delivers it. */
import { createHmac } from 'node:crypto';
import { resolveLanguage } from '@evr/i18n/node';
import type { DeliveryTest, PushMessage } from '@evr/protocol';
import { encrypt } from 'web-push';
import type { Attempt } from '../../platform/jobs/job.ts';
import type { Post } from '../../platform/outbound/post.ts';
import { createWebhookPost, escapeMarkup } from '../../platform/outbound/webhook.ts';
import type { Services } from '../feature.ts';
import { deliverPost, type DeliveryDependencies } from './delivery.ts';
import {
  buildNotification,
  formatNotification,
  type Dependencies as NotificationDependencies,
  type NotificationContent,
} from './notification.ts';
import type { DeliveryPayload } from './notifier.ts';
import type { PushSubscriptionsTable, Receiver, WebhooksTable } from './tables.ts';
import { VapidSigner } from './vapid-signer.ts';

export type Dependencies = NotificationDependencies & DeliveryDependencies & Services<'config'>;

const ENCODING = 'aes128gcm';
const MIN_TTL_SECONDS = 60;
/** RFC 8030, section 5.4. */
const MAX_TOPIC_LENGTH = 32;
const TEST_CONTENT: NotificationContent = { message: 'test', name: '', path: '', tag: 'test', ttlMs: 0 };

export class NotificationSender {
  readonly signer: VapidSigner;
  private readonly services: Dependencies;

  constructor(services: Dependencies) {
    this.services = services;
    this.signer = new VapidSigner(services.storage.db);
  }

  async sendNotification({ channel, id, occasion, kind }: DeliveryPayload, attempt: Attempt): Promise<void> {
    const { db } = this.services.storage;
    const receiver = await (channel === 'push'
      ? db.selectFrom('push_subscriptions').selectAll().where('id', '=', id).executeTakeFirst()
      : db.selectFrom('webhooks').selectAll().where('id', '=', id).executeTakeFirst());
    const notification = receiver && (await buildNotification(this.services, occasion));
    if (!receiver || notification?.userId !== receiver.user_id) return;
    if ((await this.deliverContent(receiver, notification, kind, attempt)) === 'gone')
      await db
        .deleteFrom(channel === 'push' ? 'push_subscriptions' : 'webhooks')
        .where('id', '=', id)
        .execute();
  }

  /** Makes one delivery attempt without retries, and returns its result. */
  async sendTest(receiver: PushSubscriptionsTable | WebhooksTable): Promise<DeliveryTest> {
    return { result: await this.deliverContent(receiver, TEST_CONTENT, 'test') };
  }

  private async deliverContent(
    receiver: PushSubscriptionsTable | WebhooksTable,
    content: NotificationContent,
    kind: PushMessage['kind'],
    attempt?: Attempt,
  ): Promise<DeliveryTest['result']> {
    const ownerId = receiver.user_id;
    if ('endpoint' in receiver) {
      const post = await this.buildPush(receiver, content, kind);
      return deliverPost(this.services, { ownerId, channel: 'push', url: receiver.endpoint }, post, attempt);
    }
    const escaped = { ...content, name: escapeMarkup(content.name) };
    const { title, body } = formatNotification(receiver.language, escaped);
    const post = createWebhookPost(`${title}. ${body}`, this.getSiteUrl(receiver) + content.path);
    return deliverPost(this.services, { ownerId, channel: 'webhook', url: receiver.url }, post, attempt);
  }

  private async buildPush(
    subscription: PushSubscriptionsTable,
    content: NotificationContent,
    kind: PushMessage['kind'],
  ): Promise<Post> {
    const { endpoint, p256dh, auth } = subscription;
    const { path, tag, ttlMs } = content;
    const language = resolveLanguage(subscription.language);
    const siteUrl = this.getSiteUrl(subscription);
    const text = formatNotification(language, content);
    const message: PushMessage = { kind, ...text, url: siteUrl + path, tag, language };
    return {
      headers: {
        Authorization: await this.signer.getAuthorization(endpoint, siteUrl),
        'Content-Type': 'application/octet-stream',
        'Content-Encoding': ENCODING,
        TTL: Math.max(MIN_TTL_SECONDS, Math.ceil(ttlMs / 1000)),
        // Every other kind has a deadline, and a sleeping phone defers pushes of normal urgency.
        Urgency: kind === 'result' ? 'normal' : 'high',
        // Replaces an undelivered push with the same tag. The header is not encrypted, so the match ID is hashed.
        Topic: createHmac('sha256', auth).update(tag).digest('base64url').slice(0, MAX_TOPIC_LENGTH),
      },
      body: encrypt(p256dh, auth, JSON.stringify(message), ENCODING).cipherText,
    };
  }

  private getSiteUrl({ site_url }: Receiver): string {
    const { publicOrigin, basePath } = this.services.config;
    return publicOrigin ? publicOrigin + basePath : site_url;
  }
}
