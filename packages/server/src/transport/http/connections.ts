/** Creates the HTTP server, with limits on every resource that a connection can hold. */
import { createServer, type RequestListener, type Server } from 'node:http';
import type { Socket } from 'node:net';
import type { ClientAddressResolver } from '../../platform/limits/client-address-resolver.ts';
import type { Limits } from '../../platform/limits/limits.ts';

export const TIMEOUTS = {
  /** From connecting, or from a request's first byte, to the end of its headers. */
  headersTimeout: 15_000,
  /** From the same start to the end of the request's body. */
  requestTimeout: 30_000,
  /** Longer than a proxy's idle timeout, so that the proxy closes the connection first. */
  keepAliveTimeout: 75_000,
  connectionsCheckingInterval: 2_000,
};

/** Maximum pipelined requests queued on one connection. Browsers and proxies do not pipeline. */
export const MAX_PIPELINED = 32;

/** The fraction of the file descriptor limit that clients may use. The rest is reserved for the database and logs. */
const CONNECTION_DESCRIPTOR_FRACTION = 0.9;

/** Returns the process's soft limit on file descriptors, or undefined if it has none. */
function getOpenFileLimit(): number | undefined {
  // Otherwise the report blocks on a reverse DNS lookup for each open socket.
  Object.assign(process.report, { excludeNetwork: true });
  const { userLimits } = process.report.getReport() as {
    userLimits?: { open_files: { soft: number | 'unlimited' } };
  };
  return Number(userLimits?.open_files.soft) || undefined;
}

interface Dependencies {
  limits: Limits;
  addressResolver: ClientAddressResolver;
}

/**
 * Starts a pipelined request only after the previous response has been sent. Node.js starts them all at once, buffers
 * every response, and does not notify the queued ones when the client disconnects.
 */
function serializePipelinedRequests(
  handle: RequestListener,
  { limits, addressResolver }: Dependencies,
): RequestListener {
  const queues = new WeakMap<Socket, (() => void)[]>();

  function getQueue(socket: Socket): (() => void)[] {
    const known = queues.get(socket);
    if (known) return known;
    const releases: (() => void)[] = [];
    socket.once('close', () => releases.forEach((release) => release()));
    queues.set(socket, releases);
    return releases;
  }

  return (request, response) => {
    const { socket } = request;
    if (socket.destroyed) return;
    if (response.socket) return handle(request, response);
    const releases = getQueue(socket);
    const release =
      releases.length < MAX_PIPELINED && limits.tryAcquire('work', addressResolver.getAddress(request));
    if (!release) return void socket.destroy();
    releases.push(release);
    response.once('socket', () => {
      releases.shift()?.();
      // A failed write also passes the connection on to the next request.
      if (socket.writable) handle(request, response);
    });
  };
}

export function createHttpServer(
  handle: RequestListener,
  site: Dependencies,
  { timeouts = TIMEOUTS, fileLimit = getOpenFileLimit() } = {},
): Server {
  const server = createServer(timeouts, serializePipelinedRequests(handle, site));

  server.on('connection', (socket) => {
    const address = site.addressResolver.getDirectAddress(socket);
    // A proxy's connections are shared by many clients, which are limited per request instead.
    if (address === undefined) return;
    const release = site.limits.tryAcquire('connections', address);
    if (release) socket.once('close', release);
    else socket.destroy();
  });

  if (fileLimit) server.maxConnections = Math.floor(fileLimit * CONNECTION_DESCRIPTOR_FRACTION);
  // At `maxConnections`, closes idle connections. This scans all connections, so it runs at most once a second.
  let sweptAt = -Infinity;
  server.on('drop', () => {
    if (performance.now() - sweptAt < 1_000) return;
    sweptAt = performance.now();
    server.closeIdleConnections();
  });
  return server;
}
