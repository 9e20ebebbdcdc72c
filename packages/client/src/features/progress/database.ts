import type { ProgressRecord } from '@evr/protocol';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

export interface ProgressRow extends ProgressRecord {
  /** An account's id, or `GUEST_OWNER`. */
  readonly owner: string;
  /** Whether the server has acknowledged the record. */
  readonly synced: boolean;
}

type RowKey = [owner: string, kind: string, id: string];

interface Schema extends DBSchema {
  records: { key: RowKey; value: ProgressRow };
}

const getRowKey = ({ owner, kind, id }: ProgressRow): RowKey => [owner, kind, id];

/** The progress rows of every owner on this device, in IndexedDB. */
export class ProgressDatabase {
  private readonly name: string;

  constructor(name = 'evr.progress') {
    this.name = name;
  }

  readRows(owner: string): Promise<ProgressRow[]> {
    // An array key sorts after every string, so the range covers all of the owner's rows.
    return this.withConnection((db) => db.getAll('records', IDBKeyRange.bound([owner], [owner, []])));
  }

  /** Compares and writes in one transaction, so that two tabs cannot overwrite each other's rows. */
  async writeRows(
    rows: readonly ProgressRow[],
    shouldReplace: (row: ProgressRow, existing: ProgressRow | undefined) => boolean,
  ): Promise<void> {
    await this.withConnection((db) => {
      const { store, done } = db.transaction('records', 'readwrite');
      async function mergeRows(): Promise<void> {
        for (const row of rows) if (shouldReplace(row, await store.get(getRowKey(row)))) await store.put(row);
      }
      return Promise.all([mergeRows(), done]);
    });
  }

  async deleteRows(rows: readonly ProgressRow[]): Promise<void> {
    await this.withConnection((db) => {
      const { store, done } = db.transaction('records', 'readwrite');
      return Promise.all([...rows.map((row) => store.delete(getRowKey(row))), done]);
    });
  }

  /** Connects for each operation, because a phone may close the connections of a background page. */
  private async withConnection<T>(runOperation: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    const db = await openDB<Schema>(this.name, 1, {
      upgrade: (created) => created.createObjectStore('records', { keyPath: ['owner', 'kind', 'id'] }),
    });
    try {
      return await runOperation(db);
    } finally {
      db.close();
    }
  }
}
