/** Limits the resources that a WebSocket can hold, from before its handshake until it has closed. */
import { ServerResponse, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ClientAddressResolver } from '../../platform/limits/client-address-resolver.ts';
import type { Limits } from '../../platform/limits/limits.ts';
import type { Release } from '../../platform/limits/quota.ts';
import {
  terminateConnection,
  terminateIfBacklogged,
  countUnsentBytes,
  getWebSocket,
  type Connection,
} from '../../platform/sockets/backlog.ts';
import { enableDirectWrites, flushWrites } from '../../platform/sockets/frames.ts';
import type { GameServer } from '../../platform/sockets/types.ts';

/** Slightly longer than socket.io's `connectTimeout`, which starts a graceful close and waits for the peer. */
const HANDSHAKE_TIMEOUT_MS = 6_000;
const SWEEP_INTERVAL_MS = 1_000;

/** socket.io replies to every namespace CONNECT packet before any middleware runs. A client needs only one. */
export const MAX_HANDSHAKES = 8;
const CONNECT_PACKET = '0';

interface Dependencies {
  io: GameServer;
  limits: Limits;
  addressResolver: ClientAddressResolver;
}

/**
 * engine.io retains each upgrade request, a tenth of a match's memory, for as long as its connection lasts: on the
 * connection, and on the mock response that it passes to middleware. This keeps only what a handshake reads.
 */
function releaseUpgradeRequests({ engine }: GameServer): void {
  engine.use((_request: IncomingMessage, response: { req?: IncomingMessage }, next: () => void) => {
    if (!(response instanceof ServerResponse)) response.req = undefined;
    next();
  });
  engine.on('connection', (connection: Connection) => {
    const { headers, url, socket } = connection.request;
    Object.assign(connection, { request: { headers, url, socket, connection: socket } });
  });
}

/** Call it after `io.attach(http)`. */
export function limitSocketConnections(
  http: Server,
  { io, limits, addressResolver }: Dependencies,
  handshakeMs = HANDSHAKE_TIMEOUT_MS,
): void {
  const deadlines = new WeakMap<Duplex, NodeJS.Timeout>();
  const open = new Map<Connection, { address: string; releaseUnread?: Release }>();

  releaseUpgradeRequests(io);

  // This covers upgrades to any path. socket.io only half closes those that are not its own.
  http.prependListener('upgrade', (request: IncomingMessage, socket: Duplex) => {
    const release = limits.tryAcquire('work', addressResolver.getAddress(request));
    if (!release) return void socket.destroy();
    deadlines.set(
      socket,
      setTimeout(() => socket.destroy(), handshakeMs),
    );
    socket.on('close', () => {
      clearTimeout(deadlines.get(socket));
      release();
    });
  });

  io.on('connection', ({ request }) => {
    clearTimeout(deadlines.get(request.socket));
    deadlines.delete(request.socket);
  });

  io.engine.on('connection', (connection: Connection) => {
    open.set(connection, { address: addressResolver.getAddress(connection.request) });
    connection.on('close', () => {
      open.get(connection)?.releaseUnread?.();
      open.delete(connection);
      flushWrites();
      // A graceful close waits 30 s for a slow reader, and retains its send buffer meanwhile.
      if (getWebSocket(connection).bufferedAmount > 0) getWebSocket(connection).terminate();
    });
    enableDirectWrites(connection);
    let handshakes = 0;
    connection.on('data', (packet?: string | Buffer) => {
      if (packet?.[0] === CONNECT_PACKET && ++handshakes > MAX_HANDSHAKES) terminateConnection(connection);
    });
    // The `ws` library sends a pong for each ping, which also fills the send buffer.
    getWebSocket(connection).on('ping', () => terminateIfBacklogged(connection));
  });

  function dropSlowReaders(): void {
    for (const [connection, held] of open) {
      held.releaseUnread?.();
      held.releaseUnread = undefined;
      const bytes = countUnsentBytes(connection);
      if (bytes === 0 || terminateIfBacklogged(connection)) continue;
      held.releaseUnread = limits.tryAcquireUnreadBytes(held.address, bytes);
      if (!held.releaseUnread) terminateConnection(connection);
    }
  }
  // Uses its own timer, because the heartbeat stops while the database is unavailable.
  const timer = setInterval(dropSlowReaders, SWEEP_INTERVAL_MS).unref();
  http.once('close', () => clearInterval(timer));
}
