import type { ServerMessages, User } from '@evr/protocol';
import type { Server, Socket } from 'socket.io';

export interface SocketData {
  /** Null for an unauthenticated, read-only socket. */
  user: User | null;
  tokenHash: string | undefined;
  /** The id of the watched match. */
  watching: string | undefined;
  /** Sequence number of `watch` and `unwatch` messages, so that a slow one cannot override a later one. */
  watchCount: number;
}

/** Incoming messages are untyped until a schema has validated them. */
type Unchecked = Record<string, (...args: unknown[]) => void>;

export type GameServer = Server<Unchecked, ServerMessages, Unchecked, SocketData>;
export type GameSocket = Socket<Unchecked, ServerMessages, Unchecked, SocketData>;
