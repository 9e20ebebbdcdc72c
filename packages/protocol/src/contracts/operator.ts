import { z } from 'zod';
import { webhookRequestSchema } from '../notifications.ts';
import {
  announcementRequestSchema,
  listedUserSchema,
  listedUsersSchema,
  meetingSchema,
  overviewSchema,
  siteSchema,
  userListQuerySchema,
} from '../site.ts';
import type { Contracts } from './contract.ts';

export const operatorContracts = {
  'GET /site': {
    summary: 'Who runs the site, whether it is for members only, and any announcement',
    access: 'anyone',
    outsiders: true,
    response: siteSchema,
  },
  'PUT /moderation/announcement': {
    summary: 'Show everybody an announcement, in place of any earlier one',
    access: 'moderator',
    body: announcementRequestSchema,
    response: siteSchema,
  },
  'DELETE /moderation/announcement': {
    summary: 'Take the announcement down',
    access: 'moderator',
    response: siteSchema,
  },
  'PUT /moderation/meeting': {
    summary: "Show the club's weekly meeting time on the home page",
    access: 'moderator',
    body: meetingSchema,
    response: siteSchema,
  },
  'DELETE /moderation/meeting': {
    summary: 'Remove the weekly meeting time',
    access: 'moderator',
    response: siteSchema,
  },
  'PUT /moderation/webhook': {
    summary: "Post to the club's Discord or Slack channel when somebody waits for an opponent",
    access: 'moderator',
    body: webhookRequestSchema,
    response: z.object({}),
  },
  'DELETE /moderation/webhook': {
    summary: "Stop posting to the club's channel",
    access: 'moderator',
    response: z.object({}),
  },
  'GET /moderation/overview': {
    summary: 'Players, matches and errors by day, and the invitation code',
    access: 'moderator',
    response: overviewSchema,
  },
  'GET /moderation/users': {
    summary: 'Guests and accounts, newest first',
    access: 'moderator',
    query: userListQuerySchema,
    response: listedUsersSchema,
  },
  'GET /moderation/users/:id': {
    summary: 'One user, with their sanctions',
    access: 'moderator',
    response: listedUserSchema,
  },
} as const satisfies Contracts;
