import type { Config } from '../config.ts';
import type { Reporter } from '../ops/reporter.ts';
import { ApiError } from '../api-error.ts';
import type { Storage } from '../storage/storage.ts';
import { Deadline, createTimeoutError } from './deadline.ts';
import { FairQueue } from './fair-queue.ts';

/**
 * A queued request with less than this fraction of its deadline left is rejected, because it would probably time out
 * mid-operation.
 */
const MIN_REMAINING_FRACTION = 0.2;
/**
 * At least one request is admitted per interval even when moves saturate the database, so that players can reconnect.
 */
const MAX_ADMISSION_INTERVAL_MS = 25;
/** Beyond this queue length, only an address with no queued request may add one. */
export const MAX_QUEUE_LENGTH = 5_000;

interface Dependencies {
  config: Pick<Config, 'deadlineMs'>;
  storage: Pick<Storage, 'waitForTurn'>;
  reporter: Pick<Reporter, 'reportError'>;
}

type Operation<T> = (deadline: Deadline) => Promise<T>;

const createOverloadedError = (): ApiError =>
  new ApiError('unavailable', 'The server is busy, and has done nothing.', 1);

/** Resolves on `process.nextTick`, before the event loop's next phase. */
const waitForNextTick = (): Promise<void> => new Promise((resolve) => process.nextTick(resolve));

/**
 * Admission control: requests and messages get a deadline and queue here, round-robin by IP address, which bounds the
 * connection pool's queue.
 */
export class AdmissionController {
  private readonly context: Dependencies;
  private readonly waiting = new FairQueue<() => void>();
  private admitting = false;

  constructor(context: Dependencies) {
    this.context = context;
  }

  /** Starts `operation` without queueing. Rejects when the deadline expires, but does not cancel the operation. */
  runImmediately<T>(operation: Operation<T>): Promise<T> {
    const { config, reporter } = this.context;
    return new Promise((resolve, reject: (error: unknown) => void) => {
      let timedOut = false;
      const deadline = new Deadline(config.deadlineMs, () => {
        timedOut = true;
        reporter.reportError('timeout', new Error('Request exceeded deadlineMs.'));
        reject(createTimeoutError());
      });
      operation(deadline).then(
        (result) => {
          deadline.stopTimer();
          resolve(result);
        },
        (error: unknown) => {
          deadline.stopTimer();
          if (timedOut && !(error instanceof ApiError)) reporter.reportError('late', error);
          reject(error);
        },
      );
    });
  }

  /** Like `runImmediately`, after queueing under `address`. */
  runQueued<T>(address: string, operation: Operation<T>): Promise<T> {
    if (this.waiting.size >= MAX_QUEUE_LENGTH && this.waiting.countEntries(address) > 0)
      return Promise.reject(createOverloadedError());
    let admit = (): void => undefined;
    return this.runImmediately(async (deadline) => {
      await new Promise<void>((resolve) => this.enqueue(address, (admit = resolve)));
      if (deadline.remainingMs < this.context.config.deadlineMs * MIN_REMAINING_FRACTION)
        throw createOverloadedError();
      return operation(deadline);
    }).finally(() => this.waiting.remove(address, admit));
  }

  /** Queues requests that were woken by the same event, to prevent a thundering herd. */
  waitForAdmission(key: string): Promise<void> {
    return new Promise((resolve) => this.enqueue(key, resolve));
  }

  private enqueue(key: string, admit: () => void): void {
    this.waiting.enqueue(key, admit);
    if (!this.admitting) void this.drainQueue();
  }

  private async drainQueue(): Promise<void> {
    this.admitting = true;
    while (this.waiting.size > 0) {
      const startedAt = performance.now();
      // Ignore database errors here; the request's own query reports them.
      await this.context.storage.waitForTurn().catch(() => undefined);
      const admissionCount = Math.max(
        1,
        Math.floor((performance.now() - startedAt) / MAX_ADMISSION_INTERVAL_MS),
      );
      for (let count = 0; count < admissionCount; count++) this.waiting.dequeue()?.();
      await waitForNextTick();
    }
    this.admitting = false;
  }
}
