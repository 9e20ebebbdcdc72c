import type { Logger } from 'pino';
import { ApiError } from '../api-error.ts';
import { StorageError } from '../storage/storage.ts';
import type { Metrics } from './metrics.ts';

/** Minimum interval between log lines per `where` label, because an outage fails many operations at once. */
const LOG_THROTTLE_MS = 5_000;

/** Reports errors to the log and metrics, and converts them to `ApiError`s that expose no internals. */
export class Reporter {
  readonly log: Logger;
  private readonly metrics: Metrics;
  private readonly lastLogged = new Map<string, number>();

  constructor(log: Logger, metrics: Metrics) {
    this.log = log;
    this.metrics = metrics;
  }

  reportError(where: string, error: unknown): void {
    this.metrics.errors.inc({ where });
    const now = performance.now();
    if (now - (this.lastLogged.get(where) ?? -Infinity) < LOG_THROTTLE_MS) return;
    this.lastLogged.set(where, now);
    // Drivers attach queries and rows to their errors, so only `message` and `stack` are logged.
    const { message, stack } = error instanceof Error ? error : new Error(String(error));
    this.log.error({ where, ...(!(error instanceof StorageError) && { stack }) }, message);
  }

  /** Runs a background operation and reports its error. Never rejects. */
  async runAndReport(where: string, operation: () => unknown): Promise<void> {
    try {
      await operation();
    } catch (error) {
      this.reportError(where, error);
    }
  }

  toApiError(where: string, error: unknown): ApiError {
    if (error instanceof ApiError) return error;
    this.reportError(where, error);
    return error instanceof StorageError
      ? new ApiError(
          'unavailable',
          'Storage is unavailable, and the outcome is unknown. Try again with the same key.',
          1,
        )
      : new ApiError('internal', 'The server could not handle this. The fault has been logged.');
  }
}
