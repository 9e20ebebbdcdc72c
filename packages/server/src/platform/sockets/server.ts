import { MAX_BODY_BYTES } from '@evr/protocol';
import { Server } from 'socket.io';
import type { ClientAddressResolver } from '../limits/client-address-resolver.ts';
import type { GameServer } from './types.ts';

/** A dead connection is detected within `PING_INTERVAL_MS + PING_TIMEOUT_MS`. */
const PING_INTERVAL_MS = 5_000;
const PING_TIMEOUT_MS = 8_000;
const HANDSHAKE_TIMEOUT_MS = 5_000;

export function createSocketServer(addressResolver: ClientAddressResolver): GameServer {
  return new Server({
    // Without the polling transport, a load balancer needs no sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    connectTimeout: HANDSHAKE_TIMEOUT_MS,
    maxHttpBufferSize: MAX_BODY_BYTES,
    allowRequest: (request, callback) => {
      const allowed = addressResolver.isSameOrigin(request);
      callback(allowed ? null : 'This origin may not connect.', allowed);
    },
  });
}
