import { setTimeout as sleep } from 'node:timers/promises';
import type { Append, Storage } from './storage.ts';

/**
 * Delay that collects more appends under load, because an fsync costs more than several moves. An isolated move skips
 * it.
 */
const BATCH_WINDOW_MS = 10;

interface PendingAppend {
  append: Append;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** Batches the appends that arrive during a commit, so that they share the next commit's fsync. */
export class GroupCommit {
  private readonly storage: Storage;
  private waiting: PendingAppend[] = [];
  private busy = false;
  /**
   * Set after a batch of several appends, and resolves when the next batch is about to be committed. Callers that await
   * it first compute their appends back to back, with warm CPU caches, and are stored no later.
   */
  batchWindow: Promise<void> | undefined;

  constructor(storage: Storage) {
    this.storage = storage;
  }

  /** Resolves with true once the entry is durable, or with false if another writer stored its version. */
  append(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ append, resolve, reject });
      this.scheduleCommit();
    });
  }

  private scheduleCommit(): void {
    if (this.busy || this.waiting.length === 0) return;
    this.busy = true;
    setImmediate(() => void this.commitBatch());
  }

  private async commitBatch(): Promise<void> {
    const batch = this.waiting;
    this.waiting = [];
    try {
      const stored = await this.storage.append(batch.map(({ append }) => append));
      batch.forEach(({ resolve }, index) => resolve(stored[index] === true));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    if (batch.length > 1) await (this.batchWindow = sleep(BATCH_WINDOW_MS));
    this.batchWindow = undefined;
    this.busy = false;
    this.scheduleCommit();
  }
}
