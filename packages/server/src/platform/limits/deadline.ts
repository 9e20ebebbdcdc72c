import { ApiError } from '../api-error.ts';

export const createTimeoutError = (): ApiError =>
  new ApiError(
    'unavailable',
    'The server did not finish in time, and the outcome is unknown. Try again with the same key.',
    1,
  );

/** The total time budget of one request. */
export class Deadline {
  private readonly onExpired: () => void;
  private endsAt = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(timeoutMs: number, onExpired: () => void) {
    this.onExpired = onExpired;
    this.startTimer(timeoutMs);
  }

  get remainingMs(): number {
    return this.endsAt - performance.now();
  }

  /** Prevents work from starting after the client has received a timeout error. */
  assertNotExpired(): void {
    if (this.remainingMs <= 0) throw createTimeoutError();
  }

  /** Pauses the timer during an intentionally long wait, such as a long poll. */
  async runWithTimerPaused<T>(wait: () => Promise<T>): Promise<T> {
    const { remainingMs } = this;
    if (remainingMs <= 0) return wait();
    this.stopTimer();
    try {
      return await wait();
    } finally {
      this.startTimer(remainingMs);
    }
  }

  stopTimer(): void {
    clearTimeout(this.timer);
  }

  private startTimer(timeoutMs: number): void {
    this.endsAt = performance.now() + timeoutMs;
    this.timer = setTimeout(() => {
      // `setTimeout` may fire slightly before `endsAt`.
      this.endsAt = 0;
      this.onExpired();
    }, Math.ceil(timeoutMs)).unref();
  }
}
