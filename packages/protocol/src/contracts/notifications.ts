import { emptyResponseSchema } from '../accounts.ts';
import {
  deliveryTestSchema,
  notificationChangeSchema,
  notificationSettingsSchema,
  pushEndpointSchema,
  pushKeySchema,
  pushStatusSchema,
  pushSubscriptionSchema,
  webhookRequestSchema,
} from '../notifications.ts';
import type { Contracts } from './contract.ts';

const RECEIVERS_LIMIT = { name: 'receivers', points: 60, duration: 60, by: 'user' } as const;
const TESTS_LIMIT = { name: 'deliveryTests', points: 5, duration: 60, by: 'user' } as const;

export const notificationsContracts = {
  'GET /push': {
    summary: "The site's key for Web Push",
    access: 'ignored',
    outsiders: true,
    response: pushKeySchema,
  },
  'POST /me/push': {
    summary: 'Send pushes to a browser, until this token is signed out',
    access: 'user',
    visitors: true,
    rateLimit: RECEIVERS_LIMIT,
    body: pushSubscriptionSchema,
    status: 201,
    response: pushStatusSchema,
  },
  'DELETE /me/push': {
    summary: 'Stop the pushes to a browser',
    access: 'user',
    visitors: true,
    body: pushEndpointSchema,
    response: emptyResponseSchema,
  },
  'POST /me/push/test': {
    summary: 'Send a test push to a browser, and return the result',
    access: 'user',
    visitors: true,
    rateLimit: TESTS_LIMIT,
    body: pushEndpointSchema,
    response: deliveryTestSchema,
  },
  'PUT /me/webhook': {
    summary: 'Post the same messages to a Discord or Slack webhook',
    access: 'account',
    visitors: true,
    rateLimit: RECEIVERS_LIMIT,
    body: webhookRequestSchema,
    response: notificationSettingsSchema,
  },
  'DELETE /me/webhook': {
    summary: 'Remove the webhook',
    access: 'account',
    visitors: true,
    response: notificationSettingsSchema,
  },
  'POST /me/webhook/test': {
    summary: 'Post a test message to the webhook, and say how it went',
    access: 'account',
    visitors: true,
    rateLimit: TESTS_LIMIT,
    response: deliveryTestSchema,
  },
  'DELETE /me/delivery-failures/:id': {
    summary: 'Dismiss the report of a failed push or webhook post',
    access: 'user',
    visitors: true,
    response: notificationSettingsSchema,
  },
  'GET /me/notifications': {
    summary: 'Which messages the caller gets, whether they have a webhook, and which deliveries have failed',
    access: 'user',
    visitors: true,
    response: notificationSettingsSchema,
  },
  'PATCH /me/notifications': {
    summary: 'Turn kinds of message on or off',
    access: 'user',
    visitors: true,
    rateLimit: RECEIVERS_LIMIT,
    body: notificationChangeSchema,
    response: notificationSettingsSchema,
  },
} as const satisfies Contracts;
