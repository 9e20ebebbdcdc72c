import { createServer, type Server } from 'node:http';
import type { AppContext } from '../app.ts';
import * as MatchRepository from '../match/repository/index.ts';

function addGauges(
  { metrics, storage, registry, deadlineScheduler, jobs, io, redis }: AppContext,
  isReady: () => boolean,
): void {
  for (const status of ['open', 'running'] as const) {
    metrics.registerGauge(`evr_matches_${status}`, `Matches that are ${status} on the whole site`, () =>
      MatchRepository.countMatches(storage.db, status),
    );
  }
  metrics.registerGauge('evr_matches_in_memory', "Matches in this node's memory", () => registry.size);
  metrics.registerGauge(
    'evr_matches_failing',
    'Matches whose deadlines this node cannot act on',
    () => deadlineScheduler.failingCount,
  );
  metrics.registerGauge('evr_jobs_due', 'Jobs that are due or running on the whole site', () =>
    jobs.countDue(storage.db),
  );
  metrics.registerGauge('evr_connections', 'Sockets connected to this node', () => io.sockets.sockets.size);
  metrics.registerGauge('evr_ready', 'Whether this node can take moves', () => Number(isReady()));
  if (redis)
    metrics.registerGauge('evr_redis_up', 'Whether this node is subscribed to Redis', () =>
      Number(redis.listening),
    );
}

/** A separate HTTP server, so that a reverse proxy for the site cannot expose the metrics by mistake. */
export function createMetricsServer(site: AppContext, isReady: () => boolean): Server {
  const { registry } = site.metrics;
  site.metrics.collectProcessMetrics();
  addGauges(site, isReady);
  return createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    void site.reporter.runAndReport('metrics', async () => {
      const text = await registry.metrics();
      response.writeHead(200, { 'Content-Type': registry.contentType }).end(text);
    });
  });
}
