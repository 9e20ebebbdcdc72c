import type { MatchRecord } from '../../match/record.ts';
import type { MatchService } from '../../match/match-service.ts';

const MAX_WAIT_MS = 25_000;

/** Long-poll requests that wait for a match to change. */
export class LongPolls {
  private readonly matches: MatchService;
  private readonly waiters = new Map<string, Set<() => void>>();
  private closing = false;

  constructor(matches: MatchService) {
    this.matches = matches;
  }

  /** Re-evaluates the waiters' conditions after match `id` has changed. */
  notifyWaiters(id: string): void {
    this.waiters.get(id)?.forEach((checkReady) => checkReady());
  }

  /** Resolves with the latest record when `isAwaited` holds, `MAX_WAIT_MS` elapses or the signal aborts. */
  async waitForMatch(
    id: string,
    isAwaited: (record: MatchRecord) => boolean,
    abortSignal: AbortSignal,
  ): Promise<MatchRecord> {
    const release = this.matches.pin(id);
    try {
      const first = await this.matches.read(id);
      const getLatestMatch = (): MatchRecord => this.matches.peek(id) ?? first;
      const isReady = (): boolean => this.closing || isAwaited(getLatestMatch());
      if (!isReady() && !abortSignal.aborted) await this.waitUntil(id, isReady, abortSignal);
      return getLatestMatch();
    } finally {
      release();
    }
  }

  /** Resolves all pending polls, for shutdown. */
  close(): void {
    this.closing = true;
    for (const checks of this.waiters.values()) checks.forEach((checkReady) => checkReady());
  }

  private waitUntil(id: string, isReady: () => boolean, abortSignal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const checks = this.waiters.get(id) ?? new Set();
      const finishWaiting = (): void => {
        clearTimeout(timer);
        abortSignal.removeEventListener('abort', finishWaiting);
        checks.delete(checkReady);
        if (checks.size === 0) this.waiters.delete(id);
        resolve();
      };
      const checkReady = (): void => {
        if (isReady()) finishWaiting();
      };
      const timer = setTimeout(finishWaiting, MAX_WAIT_MS);
      abortSignal.addEventListener('abort', finishWaiting);
      this.waiters.set(id, checks.add(checkReady));
    });
  }
}
