import { sql } from 'kysely';
import type { Reporter } from '../ops/reporter.ts';
import { formatMegabytes, getFreeBytes, RESERVED_BYTES } from '../storage/disk.ts';
import type { Storage } from '../storage/storage.ts';

/** Tracks whether SQLite's disk is nearly full. A node cannot see the disk of a PostgreSQL server. */
export class DiskMonitor {
  private readonly dataDir: string;
  private readonly storage: Storage;
  private readonly reporter: Reporter;
  isNearlyFull = false;

  constructor(dataDir: string, storage: Storage, reporter: Reporter) {
    this.dataDir = dataDir;
    this.storage = storage;
    this.reporter = reporter;
  }

  async checkDisk(): Promise<void> {
    if (this.storage.dialect !== 'sqlite') return;
    const reusableBytes = this.readFreeBytes() < RESERVED_BYTES ? await this.countReusableBytes() : 0;
    // Read again after the query, so that a slow check cannot overwrite a later one with a stale value.
    const freeBytes = this.readFreeBytes() + reusableBytes;
    const wasNearlyFull = this.isNearlyFull;
    this.isNearlyFull = freeBytes < RESERVED_BYTES;
    if (!this.isNearlyFull || wasNearlyFull) return;
    const message = `${this.dataDir} has ${formatMegabytes(freeBytes)} free. New matches, users and uploads are refused below ${formatMegabytes(RESERVED_BYTES)}.`;
    this.reporter.reportError('disk', new Error(message));
  }

  private readFreeBytes(): number {
    return getFreeBytes(this.dataDir);
  }

  /** Deleted rows leave free pages in the file, which does not shrink. */
  private async countReusableBytes(): Promise<number> {
    const query = sql<{ bytes: number }>`
      select freelist_count * page_size as bytes from pragma_freelist_count, pragma_page_size`;
    return (await query.execute(this.storage.db)).rows[0]?.bytes ?? 0;
  }
}
