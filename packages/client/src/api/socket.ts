/** The page's shared socket. It connects on first use and reconnects indefinitely. */
import type { ClientMessages, Reply, ServerMessages } from '@evr/protocol';
import { useEffect } from 'react';
import { io, type Socket } from 'socket.io-client';
import { createStore, useStore } from '../base/browser/store.ts';
import { getBasePath } from '../base/browser/urls.ts';

import { ApiError, isErrorResponse, toApiError } from './errors.ts';
import { refreshUser } from './identity.ts';
import { INVALIDATED_READS } from './notices.ts';
import { pollUntilReachable } from './probe.ts';
import { invalidateQueries, resynchronize } from './query-client.ts';
import { getSession, subscribeToSession } from './session.ts';

export type SiteSocket = Socket<ServerMessages, ClientMessages>;

const RETRY_MS = 250;
const RETRY_AFTER_FAILURE_MS = 1000;
const ACK_TIMEOUT_MS = 5000;

/** `connecting` only until the first attempt has ended. */
const connection = createStore<'connecting' | 'online' | 'offline'>('connecting');
let sharedSocket: SiteSocket | undefined;
let stopProbing: (() => void) | undefined;

function createSocket(): SiteSocket {
  let token = getSession()?.token;
  const socket: SiteSocket = io({
    path: `${getBasePath()}/socket.io`,
    transports: ['websocket'],
    auth: (send) => send(token ? { token } : {}),
    reconnection: false,
    timeout: 8000,
  });

  socket.on('connect', () => {
    stopProbing?.();
    // Notices sent before this connection were lost. After an outage, any response may be stale.
    if (connection.get() === 'offline') resynchronize();
    else invalidateQueries('GET /me/inbox', ...Object.values(INVALIDATED_READS).flat());
    connection.set('online');
  });
  socket.on('disconnect', (reason) => {
    if (reason !== 'io client disconnect') reconnect(RETRY_MS);
  });
  socket.on('connect_error', (error) => {
    const { data } = error as { data?: unknown };
    const apiError = isErrorResponse(data) ? data.error : null;
    const isUnauthorized = apiError?.code === 'unauthorized';
    if (isUnauthorized) invalidateQueries('GET /me');
    // A members-only site rejects every attempt until there is a session.
    if (isUnauthorized && !token) return connection.set('offline');
    reconnect(Math.max(RETRY_AFTER_FAILURE_MS, (apiError?.retryAfter ?? 0) * 1000));
  });
  socket.on('notice', (notice) => {
    if (notice.type === 'signedOut') refreshUser(notice.reason).catch(() => invalidateQueries('GET /me'));
    // A page from an earlier release may receive a type that it does not know.
    else invalidateQueries('GET /me/inbox', ...(INVALIDATED_READS[notice.type] ?? []));
  });

  subscribeToSession(() => {
    if (token === getSession()?.token) return;
    token = getSession()?.token;
    if (connection.get() === 'offline') return reconnect(0);
    socket.disconnect().connect();
  });
  addEventListener('offline', () => socket.connected && reconnect(0));
  addEventListener('online', () => socket.connected || reconnect(0));
  return socket;
}

/** Closes the connection, which may be half-open, and reconnects once the server responds over HTTP. */
function reconnect(delayMs: number): void {
  const socket = getSocket().disconnect();
  connection.set('offline');
  stopProbing?.();
  stopProbing = pollUntilReachable(delayMs, () => socket.connect());
}

export const getSocket = (): SiteSocket => (sharedSocket ??= createSocket());

type SocketResponse<Name extends keyof ClientMessages> =
  Parameters<ClientMessages[Name]>[1] extends Reply<infer Answer> ? Answer : never;

/** Emits a message and awaits its acknowledgement. A timeout indicates a half-open socket, which is reconnected. */
export async function sendSocketRequest<Name extends keyof ClientMessages>(
  name: Name,
  message: Parameters<ClientMessages[Name]>[0],
): Promise<SocketResponse<Name>> {
  const socket = getSocket() as Socket;
  const { id } = socket;
  if (!socket.connected) throw new ApiError('offline');
  let response: unknown;
  try {
    response = await socket.timeout(ACK_TIMEOUT_MS).emitWithAck(name as string, message);
  } catch {
    if (socket.connected && socket.id === id) reconnect(0);
    throw new ApiError('offline');
  }
  if (isErrorResponse(response)) throw toApiError(response);
  return response as SocketResponse<Name>;
}

/** Calls the listener now if the socket is connected, and after each new connection. */
export function subscribeToConnect(listener: () => void): () => void {
  const socket = getSocket();
  socket.on('connect', listener);
  if (socket.connected) listener();
  return () => void socket.off('connect', listener);
}

/** Returns the socket's status, and opens the socket if `shouldConnect` is true. */
export function useConnection(shouldConnect = true): 'connecting' | 'online' | 'offline' {
  useEffect(() => void (shouldConnect && getSocket()), [shouldConnect]);
  return useStore(connection);
}
