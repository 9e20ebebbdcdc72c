import type Koa from 'koa';
import type { Metrics } from '../../platform/ops/metrics.ts';
import type { Reporter } from '../../platform/ops/reporter.ts';

/** Counts and logs each request. Logs the route pattern and not the URL, because a private match's id is a secret. */
export function observeRequests({
  metrics,
  reporter,
}: {
  metrics: Metrics;
  reporter: Reporter;
}): Koa.Middleware {
  return async (ctx, next) => {
    const startTime = performance.now();
    await next();
    const { method, status } = ctx;
    metrics.requests.inc({ status });
    const route = (ctx as { _matchedRoute?: string })._matchedRoute ?? 'other';
    reporter.log.debug({ method, route, status, ms: Math.round(performance.now() - startTime) }, 'Request');
  };
}
