import type { DeliveryFailure, NotificationKind } from '@evr/protocol';

/** Columns shared by push subscriptions and webhooks. */
export interface Receiver {
  id: string;
  user_id: string;
  language: string;
  /** The site URL at which the user registered the receiver. Base for links. */
  site_url: string;
  at: number;
}

export interface PushSubscriptionsTable extends Receiver {
  token_hash: string;
  endpoint: string;
  p256dh: string;
  auth: string;
}

export interface WebhooksTable extends Receiver {
  url: string;
}

declare module '../../platform/storage/tables' {
  interface Tables {
    push_keys: { id: number; public_key: string; private_key: string };
    push_subscriptions: PushSubscriptionsTable;
    webhooks: WebhooksTable;
    /** The last failed delivery to each of a user's URLs. `id` is a hash of the URL. */
    delivery_failures: Omit<DeliveryFailure, 'at'> & { user_id: string; at: number };
    muted_notifications: { user_id: string; kind: NotificationKind };
    /** The last notification sent to a user for each `subject`. Only a higher `mark` is sent again. */
    sent_notifications: { user_id: string; subject: string; mark: number; at: number };
  }
}
