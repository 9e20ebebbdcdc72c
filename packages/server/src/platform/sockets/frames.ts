/**
 * Writes socket.io packets to the TCP socket as WebSocket frames. An event for many sockets is encoded once. socket.io's
 * rooms and engine.io's queue cost several times as much per recipient, and use one system call per packet.
 */
import type { Duplex } from 'node:stream';
import type { ServerMessages } from '@evr/protocol';
import { canWriteDirectly, type Connection } from './backlog.ts';
import type { GameSocket } from './types.ts';

/** Packet types: engine.io's `message`, and socket.io's `EVENT` in the main namespace. */
const MESSAGE_PACKET = '4';
const EVENT_PACKET = '2';

/** RFC 6455, section 5.2. */
const FINAL_TEXT_FRAME = 0x81;
const LENGTH_16_BITS = 126;
const LENGTH_64_BITS = 127;

export interface EncodedPacket {
  /** The socket.io packet. */
  readonly packet: string;
  readonly frame: Buffer;
}

function encodeTextFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const headerLength = length < LENGTH_16_BITS ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(headerLength + length);
  frame[0] = FINAL_TEXT_FRAME;
  if (headerLength === 2) frame[1] = length;
  else if (headerLength === 4) frame.writeUInt16BE(length, frame.writeUInt8(LENGTH_16_BITS, 1));
  else frame.writeBigUInt64BE(BigInt(length), frame.writeUInt8(LENGTH_64_BITS, 1));
  frame.write(text, headerLength);
  return frame;
}

const encodePacket = (packet: string): EncodedPacket => ({
  packet,
  frame: encodeTextFrame(MESSAGE_PACKET + packet),
});

export function encodeEvent<Name extends keyof ServerMessages>(
  name: Name,
  payload: Parameters<ServerMessages[Name]>[0],
): EncodedPacket {
  return encodePacket(EVENT_PACKET + JSON.stringify([name, payload]));
}

const corkedStreams: Duplex[] = [];

/** Each write is a system call, so a broadcast to a crowd is spread over several event-loop iterations. */
const MAX_WRITES_PER_ITERATION = 64;

/** Sends up to `limit` of the deferred writes now, oldest first. */
export function flushWrites(limit = Infinity): void {
  for (const stream of corkedStreams.splice(0, limit)) stream.uncork();
  if (corkedStreams.length > 0) setImmediate(flushWrites, limit);
}

/**
 * Keeps the order of the connection's packets. The write is deferred to the next tick, so that a move's update and
 * acknowledgement share one system call. Behind unsent data, the packet goes to engine.io's queue.
 */
function writePacket(connection: Connection, { packet, frame }: EncodedPacket): void {
  const stream = connection.request.socket;
  if (!canWriteDirectly(connection)) return void connection.send(packet);
  if (stream.writableCorked === 0) {
    if (corkedStreams.push(stream) === 1) process.nextTick(flushWrites, MAX_WRITES_PER_ITERATION);
    stream.cork();
  }
  stream.write(frame);
}

export const sendEvent = ({ conn }: GameSocket, event: EncodedPacket): void => writePacket(conn, event);

/**
 * Routes socket.io's own packets, such as acknowledgements, through `writePacket`. It replaces `write`, which socket.io
 * calls. A room's broadcast already has a shared frame, which engine.io sends.
 */
export function enableDirectWrites(connection: Connection): void {
  connection.write = (packet: string, options) => {
    if (options && 'wsPreEncodedFrame' in options) return connection.send(packet, options);
    writePacket(connection, encodePacket(packet));
    return connection;
  };
}
