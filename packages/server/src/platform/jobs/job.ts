/** Types for defining durable background jobs. */
import type { Database } from '../storage/storage.ts';

/** A job type. Its name and payload shape are stored, so they are part of the database format. */
export interface JobKind<Payload> {
  readonly name: string;
  /** Phantom field for the payload type. Never set. */
  readonly payload?: Payload;
}

export interface Attempt {
  /** The 1-based attempt number. */
  readonly number: number;
  /** Aborted on shutdown. */
  readonly signal: AbortSignal;
  /**
   * Deletes the job in the handler's transaction, so that non-idempotent work runs exactly once. Returns false if the
   * job was already completed or replaced; the handler must then write nothing.
   */
  completeInTransaction(transaction: Database): Promise<boolean>;
}

export interface JobOptions {
  /** Maximum concurrent runs per node. */
  readonly concurrency?: number;
  /** The job is dropped after this many failed attempts. By default it is retried indefinitely. */
  readonly maxAttempts?: number;
}

/**
 * Jobs run at least once, on any node and in any order, so `run` must be idempotent or call `completeInTransaction`.
 */
export interface JobHandler<Payload = unknown> extends JobOptions {
  readonly kind: JobKind<Payload>;
  run(payload: Payload, attempt: Attempt): Promise<unknown>;
}

export const defineJobHandler = <Payload>(
  kind: JobKind<Payload>,
  run: JobHandler<Payload>['run'],
  options: JobOptions = {},
): JobHandler => ({ ...options, kind, run });

/** Thrown by a handler for an external failure, such as an unreachable receiver. Not logged as an error. */
export class RetryLaterError extends Error {
  readonly notBeforeMs: number;

  /** The next attempt is delayed by the greater of the backoff and `notBeforeMs`. */
  constructor(notBeforeMs = 0) {
    super('The job will be tried again.');
    this.notBeforeMs = notBeforeMs;
  }
}
