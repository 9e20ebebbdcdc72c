/** Long polls of the inbox. A cursor is a hash of the inbox's content, so it is valid on every node. */
import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Inbox } from '@evr/protocol';

const MAX_WAIT_MS = 25_000;
/** A live match's moves on another node send no message here, so a cluster also reads at this interval. */
const SHARED_RECHECK_MS = 1_000;

/** These fields change with time alone. */
const TIMED_FIELDS = new Set(['clock', 'noShowIn', 'waited', 'delay']);

export function addCursor(inbox: Inbox): Inbox & { cursor: string } {
  const content = JSON.stringify(inbox, (key, value: unknown) => (TIMED_FIELDS.has(key) ? undefined : value));
  return { ...inbox, cursor: createHash('sha256').update(content).digest('base64url').slice(0, 22) };
}

export class InboxPolls {
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly closing = new AbortController();
  private readonly recheckMs: number;

  constructor(isShared: boolean) {
    this.recheckMs = isShared ? SHARED_RECHECK_MS : MAX_WAIT_MS;
  }

  wakePolls(userId: string): void {
    this.changes.emit(userId);
  }

  /** Ends all polls, for shutdown. */
  close(): void {
    this.closing.abort();
  }

  /** Reads the inbox until its cursor differs from `after`, `MAX_WAIT_MS` has passed or `abortSignal` aborts. */
  async waitForChange(
    userId: string,
    after: string,
    readInbox: () => Promise<Inbox>,
    abortSignal: AbortSignal,
  ): Promise<Inbox & { cursor: string }> {
    const signal = AbortSignal.any([abortSignal, this.closing.signal]);
    const endsAt = performance.now() + MAX_WAIT_MS;
    for (;;) {
      // Listening starts before the read, so that a change during the read is not missed.
      const { promise: woken, resolve } = Promise.withResolvers<undefined>();
      const wake = (): void => resolve(undefined);
      const timer = setTimeout(wake, Math.max(1, Math.min(this.recheckMs, endsAt - performance.now())));
      this.changes.once(userId, wake);
      signal.addEventListener('abort', wake);
      try {
        const inbox = addCursor(await readInbox());
        if (inbox.cursor !== after || signal.aborted || performance.now() >= endsAt) return inbox;
        await woken;
      } finally {
        clearTimeout(timer);
        this.changes.off(userId, wake);
        signal.removeEventListener('abort', wake);
      }
    }
  }
}
