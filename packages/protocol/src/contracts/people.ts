import { offsetQuerySchema } from '../matches.ts';
import {
  friendsSchema,
  friendshipSchema,
  onlineCountSchema,
  onlineSchema,
  peopleSchema,
  preferencesSchema,
  reachQuerySchema,
  relationSchema,
  searchQuerySchema,
  unreachableSchema,
} from '../people.ts';
import { CHANGES_LIMIT, type Contracts } from './contract.ts';

const FRIENDSHIPS_LIMIT = { name: 'friendships', points: 30, duration: 60, by: 'user' } as const;

export const peopleContracts = {
  'GET /users': {
    summary: 'Accounts with a word in their name that starts with a text, 50 at a time',
    access: 'anyone',
    query: searchQuerySchema,
    response: peopleSchema,
  },
  'GET /users/:username/relation': {
    summary: 'How the caller stands with an account: friendship, record, and whether they can play',
    access: 'anyone',
    response: relationSchema,
  },
  'GET /online': {
    summary: 'Accounts that are on the site, 50 at a time',
    access: 'anyone',
    query: offsetQuerySchema,
    response: onlineSchema,
  },
  'GET /bots/online': {
    summary: 'Bot accounts that are online, 50 at a time',
    access: 'anyone',
    query: offsetQuerySchema,
    response: peopleSchema,
  },
  'GET /online/count': {
    summary: 'How many others are on the site',
    access: 'anyone',
    response: onlineCountSchema,
  },
  'GET /me/friends': {
    summary: 'Friends, requests and recent opponents',
    access: 'user',
    response: friendsSchema,
  },
  'PUT /me/friends/:id': {
    summary: 'Ask an account to be friends, or accept its request',
    access: 'account',
    rateLimit: FRIENDSHIPS_LIMIT,
    response: friendshipSchema,
  },
  'DELETE /me/friends/:id': {
    summary: 'End a friendship, or decline or withdraw a request',
    access: 'account',
    visitors: true,
    rateLimit: FRIENDSHIPS_LIMIT,
    response: friendshipSchema,
  },
  'GET /me/unreachable': {
    summary: 'Which of some users the caller cannot play',
    access: 'user',
    visitors: true,
    query: reachQuerySchema,
    response: unreachableSchema,
  },
  'GET /me/preferences': {
    summary: 'Who may see and challenge the caller, and their language',
    access: 'user',
    visitors: true,
    response: preferencesSchema,
  },
  'PATCH /me/preferences': {
    summary: 'Change some of the preferences',
    access: 'user',
    visitors: true,
    rateLimit: CHANGES_LIMIT,
    body: preferencesSchema.partial(),
    response: preferencesSchema,
  },
} as const satisfies Contracts;
