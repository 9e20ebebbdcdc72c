import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import Koa from 'koa';
import pino, { type Logger } from 'pino';
import type { Config } from './platform/config.ts';
import { listMessages, listRoutes } from './transport/catalog.ts';
import { createApiMiddleware } from './transport/http/api.ts';
import { createHttpServer } from './transport/http/connections.ts';
import { limitRequestsInProgress } from './transport/http/in-progress.ts';
import { startListening } from './transport/http/listen.ts';
import { createPagesMiddleware } from './transport/pages/pages.ts';
import { createSecurityHeadersMiddleware } from './transport/http/security.ts';
import { createMetricsServer } from './transport/metrics.ts';
import { observeRequests } from './transport/http/observe.ts';
import { createProxyCheckMiddleware } from './transport/http/proxy-check.ts';
import { createApp, type AppContext } from './app.ts';
import { limitSocketConnections } from './transport/sockets/connections.ts';
import { registerSocketHandlers } from './transport/sockets/handlers.ts';
import { openStorageWithBackup } from './platform/backup/automatic.ts';
import { compressResponses } from './transport/http/compression.ts';

/**
 * Sockets close after this delay, because their high-priority moves could otherwise starve the work that shutdown
 * awaits.
 */
const SOCKET_GRACE_MS = 1_000;
const HTTP_GRACE_MS = 2_000;

interface RunningServer {
  port: number;
  metricsPort: number | undefined;
  context: AppContext;
  /** Completes pending work and releases all resources. */
  close(): Promise<void>;
}

/** Removes `basePath` from the URL if present, because a proxy may either forward or strip it. */
function stripBasePath(request: IncomingMessage, basePath: string): void {
  const { url = '/' } = request;
  if (url.startsWith(basePath)) request.url = url.slice(basePath.length - 1);
  else if (`${url}/` === basePath) request.url = '/';
}

export async function startServer(
  config: Config,
  log: Logger = pino({ level: config.logLevel }),
): Promise<RunningServer> {
  const context = createApp(config, await openStorageWithBackup(config, (message) => log.info(message)), log);
  const { io, heartbeat, reporter } = context;
  let closing: Promise<void> | undefined;
  const isReady = (): boolean => !closing && heartbeat.healthy;
  const metrics = config.metrics && { ...config.metrics, server: createMetricsServer(context, isReady) };

  const app = new Koa();
  // Koa emits client disconnects here. The transport middleware handles application errors.
  app.on('error', (error: Error) => reporter.log.debug(error.message));
  app.use(observeRequests(context));
  app.use(createProxyCheckMiddleware(config.trustedProxies, reporter.log));
  app.use(async (ctx, next) => {
    await next();
    if (closing && !ctx.headerSent) ctx.set('Connection', 'close');
  });
  app.use(createSecurityHeadersMiddleware(config.publicOrigin));
  app.use(limitRequestsInProgress(context));
  app.use(compressResponses);
  app.use(createApiMiddleware(listRoutes(context, isReady), context));
  app.use(createPagesMiddleware(context));

  const http = createHttpServer(app.callback(), context);
  io.attach(http);
  limitSocketConnections(http, context);
  for (const event of ['request', 'upgrade'])
    http.prependListener(event, (request: IncomingMessage) => stripBasePath(request, config.basePath));
  registerSocketHandlers(listMessages(context), context);

  async function shutDown(): Promise<void> {
    const stopped = new Promise((resolve) => http.close(resolve));
    // One deadline covers all waits, so that the remaining shutdown steps always run.
    const shutdownTimeout = sleep(HTTP_GRACE_MS, undefined, { ref: false }).then(() =>
      http.closeAllConnections(),
    );
    const pendingWork = Promise.all([
      ...context.features.map((feature) => feature.close?.()),
      heartbeat.stop(),
      context.registry.drain(),
    ]);
    await Promise.race([pendingWork, sleep(SOCKET_GRACE_MS, undefined, { ref: false })]);
    // Closing the transports and not the sockets makes clients reconnect automatically.
    io.engine.close();
    await Promise.all([pendingWork, Promise.race([stopped, shutdownTimeout])]);
    await context.registry.drain();
    await reporter.runAndReport('shutdown', () => context.presence.close());
    metrics?.server.close().closeAllConnections();
    context.redis?.close();
    await context.storage.db.destroy();
  }

  const close = (): Promise<void> => (closing ??= shutDown());
  try {
    await heartbeat.start();
    await context.presence.sweepNodes();
    const metricsPort = metrics && (await startListening(metrics.server, metrics.port, metrics.host));
    return { port: await startListening(http, config.port, config.host), metricsPort, context, close };
  } catch (error) {
    await close();
    throw error;
  }
}
