import type { Kysely } from 'kysely';
import type { EntryRow, JobsTable, Tables } from './tables.ts';

/** The database, or a transaction in it. */
export type Database = Kysely<Tables>;

export type Dialect = 'sqlite' | 'postgres';

export type NewJob = Pick<JobsTable, 'kind' | 'key' | 'payload' | 'run_at' | 'revision'>;

/** A job inserted only if no `presence` row has this `role` in the match at site time `at`. */
export type JobIfAbsent = NewJob & { role: string; at: number };

/** A match's next entry. */
export interface Append {
  entry: EntryRow;
  /** If set, updates `matches.version`, `snapshot` and `wake_at`. Undefined when the move is stored only as a patch. */
  row?: { snapshot: string; wakeAt: number | null };
  jobs?: readonly JobIfAbsent[];
}

/** The database abstraction. Queries are written once against `db` and run on both dialects. */
export interface Storage {
  readonly dialect: Dialect;
  readonly db: Database;
  /** The same database at high priority, for queries on the move path. */
  readonly urgent: Database;
  /** Resolves when all queries currently queued in `db` have acquired a connection. */
  waitForTurn(): Promise<void>;
  /** Runs writes without fsync. Use only for writes that may be lost in a power failure. */
  runUnsynced<T>(operation: (db: Database) => Promise<T>): Promise<T>;
  /** Whether other nodes write to the database, in which case caches may be stale. */
  readonly shared: boolean;
  /**
   * Hot path: stores entries of distinct matches in one durable commit. Each result is false if another writer
   * already stored that version.
   */
  append(batch: readonly Append[]): Promise<boolean[]>;
}

/** The database timed out or failed. A write may or may not have been committed. */
export class StorageError extends Error {
  constructor(cause: unknown) {
    super(Error.isError(cause) ? cause.message || cause.name : 'Storage failed');
  }
}
