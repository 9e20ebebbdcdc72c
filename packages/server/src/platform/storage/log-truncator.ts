import { sql } from 'kysely';
import type { Storage } from './storage.ts';
import { BUSY_TIMEOUT_MS } from './sqlite.ts';

/** Empties SQLite's write-ahead log after an erasure, because the log holds earlier versions of the erased rows. */
export class LogTruncator {
  private readonly storage: Storage;
  private isRequested = false;

  constructor(storage: Storage) {
    this.storage = storage;
  }

  requestTruncation(): void {
    this.isRequested = true;
  }

  /** A reader, such as a backup in progress, blocks the truncation. The request then remains for the next call. */
  async truncateIfRequested(): Promise<void> {
    if (!this.isRequested || this.storage.dialect !== 'sqlite') return;
    await this.storage.db.connection().execute(async (db) => {
      // Waiting for the reader would block the event loop.
      await sql`pragma busy_timeout = 0`.execute(db);
      try {
        const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
        this.isRequested = rows[0]?.busy !== 0;
      } finally {
        await sql`pragma busy_timeout = ${sql.lit(BUSY_TIMEOUT_MS)}`.execute(db);
      }
    });
  }
}
