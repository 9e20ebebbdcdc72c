import { getProgressKey, supersedes, type ProgressRecord } from '@evr/protocol';
import { createStore } from '../../base/browser/store.ts';
import type { ProgressDatabase, ProgressRow } from './database.ts';
import { GUEST_OWNER } from './owner.ts';

const shouldReplace = (row: ProgressRow, existing: ProgressRow | undefined): boolean =>
  supersedes(row, existing) ||
  (row.synced && existing !== undefined && !existing.synced && !supersedes(existing, row));

/** One owner's progress records: an in-memory copy that is written through to the database. */
export class ProgressStore {
  readonly owner: string;
  /** Keyed by `getProgressKey`. Null until the database has been read. */
  readonly rows = createStore<ReadonlyMap<string, ProgressRow> | null>(null);
  /** Whether the last database write failed, so that a reload would lose rows. */
  readonly unsaved = createStore(false);
  readonly loaded: Promise<void>;
  /** Keys that exceed the server's limits. They are sent again after the next page load. */
  readonly refusedKeys = new Set<string>();
  private readonly database: ProgressDatabase;
  private readonly onWrite: () => void;
  private unwrittenRows: readonly ProgressRow[] = [];

  constructor(owner: string, database: ProgressDatabase, onWrite: () => void = () => undefined) {
    this.owner = owner;
    this.database = database;
    this.onWrite = onWrite;
    this.loaded = this.loadRows();
  }

  getRows(): ProgressRow[] {
    return [...(this.rows.get()?.values() ?? [])];
  }

  countUnsyncedRows(): number {
    return this.getRows().filter((row) => !row.synced).length;
  }

  /** The rows that the next sync uploads. */
  getPendingRows(): ProgressRow[] {
    return this.getRows().filter((row) => !row.synced && !this.refusedKeys.has(getProgressKey(row)));
  }

  /** Reads the database, which another tab may have changed. An account takes over the rows of `GUEST_OWNER`. */
  async loadRows(): Promise<void> {
    const readRows = (owner: string): Promise<ProgressRow[]> => this.database.readRows(owner).catch(() => []);
    const [ownRows, guestRows] = await Promise.all([
      readRows(this.owner),
      this.owner === GUEST_OWNER ? [] : readRows(GUEST_OWNER),
    ]);
    this.cacheRows([...ownRows, ...guestRows.map((row) => this.toRow(row, false))]);
    if (guestRows.length > 0 && (await this.addRecords(guestRows)))
      await this.database.deleteRows(guestRows).catch(() => undefined);
  }

  /** Resolves to whether `records` were written to the database. If not, the next call writes them too. */
  async addRecords(records: readonly ProgressRecord[], synced = false): Promise<boolean> {
    if (!this.rows.get()) await this.loaded;
    const rows = [...this.unwrittenRows, ...records.map((record) => this.toRow(record, synced))];
    if (rows.length === 0) return true;
    this.cacheRows(rows);
    this.unwrittenRows = [];
    const isStored = await this.database.writeRows(rows, shouldReplace).then(
      () => true,
      () => false,
    );
    if (isStored) this.onWrite();
    else this.unwrittenRows = [...this.unwrittenRows, ...rows];
    this.unsaved.set(this.unwrittenRows.length > 0);
    return isStored;
  }

  private toRow({ kind, id, at, data }: ProgressRecord, synced: boolean): ProgressRow {
    return { owner: this.owner, kind, id, at, data, synced };
  }

  private cacheRows(rows: readonly ProgressRow[]): void {
    const before = this.rows.get();
    const after = new Map(before);
    let changed = !before;
    for (const row of rows) {
      if (!shouldReplace(row, after.get(getProgressKey(row)))) continue;
      after.set(getProgressKey(row), row);
      changed = true;
    }
    if (changed) this.rows.set(after);
  }
}
