/** Backpressure: measures a socket's unsent data. */
import type { GameSocket } from './types.ts';

/** A connection with a larger backlog is terminated. The client reconnects and receives a full view. */
const MAX_UNSENT_PACKETS = 256;
const MAX_UNSENT_BYTES = 1024 * 1024;

/** The engine.io connection under a socket. It exists before the socket.io handshake. */
export type Connection = GameSocket['conn'];

interface WebSocket {
  readonly OPEN: number;
  readyState: number;
  bufferedAmount: number;
  terminate(): void;
  on(event: 'ping', listener: () => void): void;
}

/** Fields that engine.io's types declare as private. */
interface Internals {
  writeBuffer: { data?: string }[];
  transport: { socket: WebSocket };
}

export const getWebSocket = (connection: Connection): WebSocket =>
  (connection as unknown as Internals).transport.socket;

const getWriteBuffer = (connection: Connection): Internals['writeBuffer'] =>
  (connection as unknown as Internals).writeBuffer;

export const countUnsentBytes = (connection: Connection): number =>
  getWriteBuffer(connection).reduce(
    (sum, { data }) => sum + (data?.length ?? 0),
    getWebSocket(connection).bufferedAmount,
  );

/** Whether the connection is open, and has no unsent data but what this tick has written to its corked stream. */
export function canWriteDirectly(connection: Connection): boolean {
  const { readyState, OPEN, bufferedAmount } = getWebSocket(connection);
  const isDrained = bufferedAmount === 0 || connection.request.socket.writableCorked > 0;
  return readyState === OPEN && isDrained && getWriteBuffer(connection).length === 0;
}

/** Closes the connection without a closing handshake. The client reconnects automatically. */
export function terminateConnection(connection: Connection): void {
  getWebSocket(connection).terminate();
}

/** Returns true if the connection was terminated. */
export function terminateIfBacklogged(connection: Connection): boolean {
  const isBacklogged =
    getWriteBuffer(connection).length > MAX_UNSENT_PACKETS || countUnsentBytes(connection) > MAX_UNSENT_BYTES;
  if (isBacklogged) terminateConnection(connection);
  return isBacklogged;
}
