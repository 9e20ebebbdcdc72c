import { idSchema } from '@evr/protocol';
import type { Services } from '../feature.ts';
import { defineRoute, type Route } from '../../platform/route.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { lockUsers, createUserNotFoundError } from '../../platform/users/user-rows.ts';
import { UserDirectory } from './user-directory.ts';
import { requestFriendship, endFriendships } from './friendships.ts';
import { updatePreferences, readPreferences } from './preferences.ts';

function parseUserId(text: string): string {
  if (!idSchema.safeParse(text).success) throw createUserNotFoundError();
  return text;
}

export type Dependencies = Services<'storage' | 'limits' | 'bus' | 'heartbeat' | 'presence'>;

export function createPeopleRoutes(dependencies: Dependencies): Route[] {
  const { storage, bus } = dependencies;
  const directory = new UserDirectory(dependencies);
  return [
    defineRoute('GET /users', ({ query, user }) => directory.searchUsers(query.q, query.offset, user)),
    defineRoute('GET /users/:username/relation', ({ params, user }) =>
      directory.getRelation(params.username, user),
    ),
    defineRoute('GET /online', async ({ query, user }) => ({
      ...(await directory.listOnlineUsers(query.offset, user, false)),
      others: await directory.countOthers(user),
    })),
    defineRoute('GET /bots/online', ({ query, user }) => directory.listOnlineUsers(query.offset, user, true)),
    defineRoute('GET /online/count', async ({ user }) => ({ others: await directory.countOthers(user) })),
    defineRoute('GET /me/friends', ({ user }) => directory.listFriends(user)),
    defineRoute('PUT /me/friends/:id', async ({ params, user }) => ({
      friendship: await requestFriendship(dependencies, user, parseUserId(params.id)),
    })),
    defineRoute('DELETE /me/friends/:id', async ({ params, user }) => {
      const otherId = parseUserId(params.id);
      await runInTransaction(storage.db, async (transaction) => {
        await lockUsers(transaction, [user.id, otherId]);
        await endFriendships(transaction, bus, user.id, otherId);
      });
      return { friendship: 'none' as const };
    }),
    defineRoute('GET /me/unreachable', async ({ query, user }) => ({
      unreachable: await directory.findUnreachableIds(query.users, user),
    })),
    defineRoute('GET /me/preferences', ({ user }) => readPreferences(storage.db, user.id)),
    defineRoute('PATCH /me/preferences', async ({ body, user }) => {
      return updatePreferences(storage.db, user.id, body);
    }),
  ];
}
