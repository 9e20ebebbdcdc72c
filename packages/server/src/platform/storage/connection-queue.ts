import { StorageError } from './storage.ts';

/** `urgent` is for storing moves, and `ordinary` for all other queries. */
export type Priority = 'urgent' | 'ordinary';

const PRIORITIES: readonly Priority[] = ['urgent', 'ordinary'];

/** Time slice for which ordinary queries may block the event loop. */
const SLICE_MS = 2;
/**
 * After a long event-loop iteration, the slice is this fraction of its duration, so that moves cannot starve ordinary
 * queries.
 */
const SHARE_OF_WAIT = 0.5;
const MAX_SLICE_MS = 100;

export interface Capacity {
  connections: number;
  /** Maximum connections held by one priority. The remainder is reserved for the other. */
  maxPerPriority: number;
  maxWaitMs: number;
}

interface Waiter {
  since: number;
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * Priority queue for database connections. Ordinary queries also yield to the event loop after each time slice,
 * because SQLite queries are synchronous and would otherwise delay reading moves.
 */
export class ConnectionQueue {
  private readonly capacity: Capacity;
  private readonly waiting: Record<Priority, Waiter[]> = { urgent: [], ordinary: [] };
  private readonly held: Record<Priority, number> = { urgent: 0, ordinary: 0 };
  private sliceEndsAt: number | undefined;

  constructor(capacity: Capacity) {
    this.capacity = capacity;
  }

  acquire(priority: Priority): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting[priority].push({ since: performance.now(), resolve, reject });
      this.grantConnections();
    });
  }

  release(priority: Priority): void {
    this.held[priority]--;
    this.grantConnections();
  }

  /** Resolves when all currently queued ordinary queries have acquired a connection. */
  async waitForTurn(): Promise<void> {
    await this.acquire('ordinary');
    this.release('ordinary');
  }

  private grantConnections(): void {
    for (const priority of PRIORITIES) {
      const waiting = this.waiting[priority];
      while (waiting[0] && this.hasCapacity(priority)) {
        const next = waiting[0];
        waiting.shift();
        if (performance.now() - next.since > this.capacity.maxWaitMs) {
          next.reject(new StorageError(new Error('No connection to the database became free in time.')));
        } else {
          this.held[priority]++;
          next.resolve();
        }
      }
    }
  }

  private hasCapacity(priority: Priority): boolean {
    const { connections, maxPerPriority } = this.capacity;
    if (this.held[priority] >= maxPerPriority || this.held.urgent + this.held.ordinary >= connections)
      return false;
    return priority === 'urgent' || performance.now() < (this.sliceEndsAt ??= this.beginSlice());
  }

  private beginSlice(ms = SLICE_MS): number {
    const endsAt = performance.now() + ms;
    setImmediate(() => {
      const owedMs = Math.min((performance.now() - endsAt) * SHARE_OF_WAIT, MAX_SLICE_MS);
      const starved = this.waiting.ordinary.length > 0 && owedMs > SLICE_MS;
      this.sliceEndsAt = starved ? this.beginSlice(owedMs) : undefined;
      this.grantConnections();
    });
    return endsAt;
  }
}
