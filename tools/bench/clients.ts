import { io, type Socket } from 'socket.io-client';

export async function fetchJson<T>(
  url: string,
  method: 'GET' | 'POST',
  token?: string,
  body?: object,
): Promise<T> {
  const response = await fetch(url, {
    method,
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${method} ${url}: ${response.status} ${await response.text()}`);
  return (await response.json()) as T;
}

/** The bytes of socket.io packets that all clients have received. */
export const traffic = { bytes: 0 };

export async function connectSocket(url: string, token?: string): Promise<Socket> {
  const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false, auth: { token } });
  await new Promise<void>((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
  socket.io.engine.on('data', (data: string) => (traffic.bytes += Buffer.byteLength(data)));
  return socket;
}

export const waitForMessage = <T>(socket: Socket, name: string): Promise<T> =>
  new Promise((resolve) => socket.once(name, resolve));

/** Maps `items` with at most `concurrency` calls of `work` in flight. */
export async function mapConcurrently<T, R>(
  items: readonly T[],
  concurrency: number,
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  const runWorker = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: concurrency }, runWorker));
  return results;
}

export const createRange = (count: number): number[] => Array.from({ length: count }, (_, number) => number);
