import { isDeepStrictEqual } from 'node:util';
import type { Notice } from '@evr/protocol';
import type { PresenceTracker } from '../presence/tracker.ts';
import { splitIntoBatches } from '../storage/batches.ts';
import type { Storage } from '../storage/storage.ts';
import { findUser } from '../users/user-rows.ts';
import type { UserService } from '../users/user-service.ts';
import type { GameSocket } from './types.ts';

/**
 * This node's authenticated sockets by user. Forwards notices, and disconnects sockets whose token is no longer
 * valid.
 */
export class SignedInSockets {
  private readonly context: { users: UserService; presence: PresenceTracker; storage: Storage };
  private readonly byUser = new Map<string, Set<GameSocket>>();

  constructor(context: { users: UserService; presence: PresenceTracker; storage: Storage }) {
    this.context = context;
  }

  /** Skips the sockets that watch the match `exceptMatchId`. */
  notify(userId: string, notice: Notice, exceptMatchId?: string): void {
    for (const socket of this.byUser.get(userId) ?? [])
      if (exceptMatchId === undefined || socket.data.watching !== exceptMatchId)
        socket.emit('notice', notice);
  }

  /** Registers the socket. Returns a function to call on disconnect. */
  add(socket: GameSocket): () => void {
    const userId = socket.data.user?.id;
    if (userId === undefined) return () => undefined;
    const sockets = this.byUser.get(userId) ?? new Set();
    this.byUser.set(userId, sockets.add(socket));
    const untrackPresence = this.context.presence.trackConnection(userId, 'user');
    return () => {
      untrackPresence();
      sockets.delete(socket);
      if (sockets.size === 0) this.byUser.delete(userId);
    };
  }

  revalidateUser(userId: string): Promise<void> {
    return this.revalidateSockets([...(this.byUser.get(userId) ?? [])]);
  }

  revalidateAll(): Promise<void> {
    return this.revalidateSockets([...this.byUser.values()].flatMap((sockets) => [...sockets]));
  }

  private async revalidateSockets(sockets: readonly GameSocket[]): Promise<void> {
    for (const batch of splitIntoBatches(sockets)) {
      const valid = await this.context.users.findUsersByTokenHashes(
        batch.map(({ data }) => data.tokenHash ?? ''),
      );
      for (const socket of batch) {
        const user = valid.get(socket.data.tokenHash ?? '');
        if (isDeepStrictEqual(user, socket.data.user)) continue;
        if (user) {
          socket.data.user = user;
          socket.emit('notice', { type: 'user' });
        } else await this.signOut(socket);
      }
    }
  }

  private async signOut(socket: GameSocket): Promise<void> {
    const id = socket.data.user?.id;
    socket.data.user = null;
    try {
      const closed = id !== undefined && (await findUser(this.context.storage.db, id))?.closed_at;
      socket.emit('notice', closed ? { type: 'signedOut', reason: 'closed' } : { type: 'signedOut' });
    } finally {
      socket.disconnect(true);
    }
  }
}
