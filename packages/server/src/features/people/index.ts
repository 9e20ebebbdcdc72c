import type { InboxItem } from '@evr/protocol';
import type { Database } from '../../platform/storage/storage.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import type { UserDataHooks } from '../../platform/users/user-data.ts';
import type { Feature } from '../feature.ts';
import { MAX_REQUESTS_SHOWN } from './user-directory.ts';
import { FriendMonitor, type Dependencies as MonitorDependencies } from './friend-monitor.ts';
import { endFriendships, getFriendships, filterIdsByStatus } from './friendships.ts';
import { mergePreferences, readPreferences } from './preferences.ts';
import { createPeopleRoutes, type Dependencies } from './routes.ts';
import { onlineMessageSchema } from '@evr/protocol';
import { defineMessage } from '../../platform/sockets/message.ts';
import { OnlineFeed } from './online-feed.ts';

export { assertAcceptsChallenge, endFriendships, getFriendships } from './friendships.ts';
export { selectVisibleOnlineUsers } from './online.ts';
export { readPreferences } from './preferences.ts';

const createUserDataHooks = ({ bus }: Dependencies): UserDataHooks => ({
  export: async (db, id) => ({
    friends: [...(await getFriendships(db, id))].map(([user, friendship]) => ({ user, friendship })),
    preferences: await readPreferences(db, id),
  }),
  merge: mergePreferences,
  deactivate: (transaction, id) => endFriendships(transaction, bus, id),
  erase: (transaction, id) => transaction.deleteFrom('preferences').where('user_id', '=', id).execute(),
});

async function listFriendRequestItems(db: Database, userId: string): Promise<InboxItem[]> {
  const ids = filterIdsByStatus(await getFriendships(db, userId), 'received').slice(0, MAX_REQUESTS_SHOWN);
  const getSeat = await lookUpUsers(db, ids);
  return ids.map((id) => ({
    id: `friend-${id}`,
    type: 'friendRequest',
    name: getSeat(id).name,
    from: getSeat(id),
    page: `/u/${encodeURIComponent(getSeat(id).name)}`,
    waiting: true,
    accept: { method: 'PUT', path: `me/friends/${id}` },
    decline: { method: 'DELETE', path: `me/friends/${id}` },
  }));
}

/** User search, the online list and friends. */
export function createPeopleFeature(dependencies: Dependencies & MonitorDependencies): Feature {
  const monitor = new FriendMonitor(dependencies);
  const feed = new OnlineFeed();

  async function publishPresenceChanges(): Promise<void> {
    const changedIds = await monitor.detectPresenceChanges(feed.hasFollowers);
    if (changedIds.length > 0) feed.invalidate();
    feed.sendRound();
    await monitor.notifyFriends(changedIds);
  }

  return {
    name: 'people',
    routes: createPeopleRoutes(dependencies),
    messages: [
      defineMessage('online', onlineMessageSchema, (socket, { follow }, reply) => {
        feed.setFollowing(socket, follow);
        reply({});
      }),
    ],
    onDisconnect: (socket) => feed.setFollowing(socket, false),
    inbox: async ({ id, kind }) => ({
      items: kind === 'account' ? await listFriendRequestItems(dependencies.storage.db, id) : [],
    }),
    subscriptions: {
      user(userId) {
        feed.invalidate();
        return monitor.notifyFriends([userId]);
      },
    },
    periodicTasks: [[2, publishPresenceChanges]],
    userData: createUserDataHooks(dependencies),
  };
}
