import * as MatchRepository from '../../match/repository/index.ts';
import { ChangeDetector } from '../../platform/cluster/change-detector.ts';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import type { Services } from '../feature.ts';
import { selectVisibleOnlineUsers } from './online.ts';

export type Dependencies = Services<'storage' | 'heartbeat' | 'signedIn'>;

/** Sends the `friends` notice to this node's sockets when a friend's list entry changes. */
export class FriendMonitor {
  private readonly services: Dependencies;
  private readonly onlineUsers = new ChangeDetector<{ id: string; matchId: string | undefined }>();

  constructor(services: Dependencies) {
    this.services = services;
  }

  /**
   * Returns the ids of the users who have come online, gone offline, or started or ended a live match. Without
   * `includesAll`, it reads only the users who have a friend.
   */
  async detectPresenceChanges(includesAll: boolean): Promise<string[]> {
    const { storage, heartbeat } = this.services;
    const friendships = storage.db.selectFrom('friendships').select('user_id').where('accepted', '=', 1);
    const users = await selectVisibleOnlineUsers(storage.db, heartbeat.now())
      .select('id')
      .$if(!includesAll, (query) =>
        query.where(({ exists, ref }) => exists(friendships.where('user_id', '=', ref('users.id')))),
      )
      .execute();
    const matchIds = new Map<string | null, string>();
    for (const batch of splitIntoBatches(users.map(({ id }) => id)))
      for (const { id, empire_id, rebels_id } of await MatchRepository.listLiveMatches(storage.db, batch))
        matchIds.set(empire_id, id).set(rebels_id, id);
    return this.onlineUsers
      .update(users.map(({ id }) => ({ id, matchId: matchIds.get(id) })))
      .map(({ id }) => id);
  }

  async notifyFriends(userIds: readonly string[]): Promise<void> {
    const { storage, signedIn } = this.services;
    for (const batch of splitIntoBatches(userIds)) {
      const friends = storage.db.selectFrom('friendships').select('other_id').distinct();
      for (const { other_id } of await friends
        .where('user_id', 'in', batch)
        .where('accepted', '=', 1)
        .execute())
        signedIn.notify(other_id, { type: 'friends' });
    }
  }
}
