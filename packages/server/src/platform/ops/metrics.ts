import { setTimeout as sleep } from 'node:timers/promises';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from '@prometheus-io/client';

const GAUGE_TIMEOUT_MS = 2_000;

export class Metrics {
  readonly registry = new Registry();

  readonly moveSeconds = new Histogram({
    name: 'evr_move_seconds',
    help: 'Time from taking a move to having stored and sent it',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
    registers: [this.registry],
  });

  readonly errors = new Counter({
    name: 'evr_errors_total',
    help: 'Failures, by where they happened',
    labelNames: ['where'],
    registers: [this.registry],
  });

  readonly requests = new Counter({
    name: 'evr_http_requests_total',
    help: 'HTTP requests, by the status of their answer',
    labelNames: ['status'],
    registers: [this.registry],
  });

  readonly jobs = new Counter({
    name: 'evr_jobs_total',
    help: 'Runs of jobs, by kind and outcome: done, retried or dropped',
    labelNames: ['kind', 'outcome'],
    registers: [this.registry],
  });

  readonly deliveries = new Counter({
    name: 'evr_deliveries_total',
    help: 'Pushes and webhook posts, by channel and result: delivered, gone, refused or unavailable',
    labelNames: ['channel', 'result'],
    registers: [this.registry],
  });

  /** Registers a gauge that calls `read` on each scrape. It reports NaN on error or after `GAUGE_TIMEOUT_MS`. */
  registerGauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      async collect() {
        const timeout = sleep(GAUGE_TIMEOUT_MS, NaN, { ref: false });
        this.set(await Promise.race([read(), timeout]).catch(() => NaN));
      },
    });
  }

  /** Starts memory, CPU and event-loop metrics. They need a timer, so call this only when metrics are served. */
  collectProcessMetrics(): void {
    collectDefaultMetrics({ register: this.registry });
  }
}
