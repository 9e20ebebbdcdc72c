import type { GameSocket } from '../../platform/sockets/types.ts';

/** Each message causes a refetch, so this bounds the requests that any number of open pages can send. */
export const MAX_MESSAGES_PER_ROUND = 16;

/** Sends `onlineChange` to the sockets that follow who is online. */
export class OnlineFeed {
  private readonly followers = new Set<GameSocket>();
  /** The followers that have not been sent the latest change, longest waiting first. */
  private readonly staleFollowers = new Set<GameSocket>();

  get hasFollowers(): boolean {
    return this.followers.size > 0;
  }

  setFollowing(socket: GameSocket, follow: boolean): void {
    if (follow && socket.connected) this.followers.add(socket);
    else for (const sockets of [this.followers, this.staleFollowers]) sockets.delete(socket);
  }

  invalidate(): void {
    for (const socket of this.followers) this.staleFollowers.add(socket);
  }

  sendRound(): void {
    for (const socket of this.staleFollowers.values().take(MAX_MESSAGES_PER_ROUND)) {
      this.staleFollowers.delete(socket);
      socket.emit('onlineChange');
    }
  }
}
