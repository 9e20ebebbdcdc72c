import type { ServerResponse } from 'node:http';
import type Koa from 'koa';
import type { ClientAddressResolver } from '../../platform/limits/client-address-resolver.ts';
import { createTooManyRequestsError, type Limits } from '../../platform/limits/limits.ts';
import { sendError } from './send-error.ts';

/** The time a client has to read a response, extended by its size at 10 KB/s. */
const READ_TIMEOUT_MS = 30_000;
const MIN_BYTES_PER_MS = 10;

const sharedResponses = new WeakSet<ServerResponse>();

/** Marks a response whose buffer is shared by all clients, so that it is not charged to the unread-bytes quota. */
export const markShared = (response: ServerResponse): void => void sharedResponses.add(response);

/**
 * Charges a request to its address's quota until its handler has finished and its response has been sent. A
 * disconnect does not release the quota early, or a client could queue unbounded work.
 */
export function limitRequestsInProgress(
  { limits, addressResolver }: { limits: Limits; addressResolver: ClientAddressResolver },
  readMs = READ_TIMEOUT_MS,
): Koa.Middleware {
  function watchUnread(response: ServerResponse, address: string): void {
    const bytes = response.writableLength;
    if (response.closed || bytes === 0) return;
    const release = sharedResponses.has(response)
      ? () => undefined
      : limits.tryAcquireUnreadBytes(address, bytes);
    if (!release) return void response.destroy();
    const deadline = setTimeout(() => response.destroy(), readMs + bytes / MIN_BYTES_PER_MS);
    response.once('close', () => {
      clearTimeout(deadline);
      release();
    });
  }

  return async (ctx, next) => {
    const { req, res } = ctx;
    const address = addressResolver.getAddress(req);
    const release = limits.tryAcquire('work', address);
    if (!release) {
      ctx.set('Connection', 'close');
      return sendError(ctx, createTooManyRequestsError());
    }
    try {
      await next();
    } finally {
      if (res.closed) release();
      else res.once('close', release);
      // Koa writes the response after the last middleware has returned.
      setImmediate(watchUnread, res, address);
    }
  };
}
