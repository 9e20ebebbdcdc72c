import { z } from 'zod';
import { NOTIFICATION_KINDS } from './notification-kinds.ts';

const address = z.string().max(2_000).describe('https, on a public host');
const language = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Za-z0-9]{2,8})?$/)
  .optional()
  .describe('Of the messages. English by default');
const key = z.string().regex(/^[\w+/-]{1,128}={0,2}$/, 'must be in base64url');

export const pushKeySchema = z.object({
  publicKey: z.string().describe("The site's VAPID key, in base64url"),
});

export const pushEndpointSchema = z.object({ endpoint: address });
export const pushSubscriptionSchema = pushEndpointSchema.extend({
  keys: z.object({ p256dh: key, auth: key }),
  language,
});
export type PushSubscriptionRequest = z.infer<typeof pushSubscriptionSchema>;

export const webhookRequestSchema = z.object({ url: address, language });

const failureResultSchema = z.enum(['gone', 'refused', 'unavailable']);

export const deliveryTestSchema = z.object({ result: z.enum(['delivered', ...failureResultSchema.options]) });
export type DeliveryTest = z.infer<typeof deliveryTestSchema>;

const deliveryFailureSchema = z.object({
  id: z.string(),
  channel: z.enum(['push', 'webhook', 'tournamentWebhook', 'clubWebhook']),
  name: z.string().describe("The receiver's host, or the tournament's name"),
  result: failureResultSchema,
  at: z.iso.datetime(),
});
export type DeliveryFailure = z.infer<typeof deliveryFailureSchema>;

export const pushStatusSchema = z.object({
  failure: failureResultSchema.optional().describe('Set if the last push to this endpoint failed'),
});

const switches = z.record(z.enum(NOTIFICATION_KINDS), z.boolean());

export const notificationChangeSchema = z.object({
  kinds: z.partialRecord(z.enum(NOTIFICATION_KINDS), z.boolean()).default({}),
  language: language.describe("Of the webhook's messages"),
});

export const notificationSettingsSchema = z.object({
  kinds: switches.describe('Which messages are sent, by push and to the webhook alike'),
  webhook: z.object({ host: z.string() }).nullable().describe('The rest of its address is a secret'),
  failures: z.array(deliveryFailureSchema).describe('The receivers whose last delivery failed, newest first'),
});
export type NotificationSettings = z.infer<typeof notificationSettingsSchema>;
