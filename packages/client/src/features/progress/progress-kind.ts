/** Append-only records of solo play, stored on the device and synced to the server. */
import { PROGRESS_ID, PROGRESS_KIND } from '@evr/protocol';
import { useStore } from '../../base/browser/store.ts';
import { getCurrentStore, scheduleSync } from './current-store.ts';
import type { ProgressRow } from './database.ts';

export interface ProgressEntry<T> {
  readonly id: string;
  /** Unix time in milliseconds. */
  readonly at: number;
  readonly data: T;
}

export interface ProgressKind<T> {
  /** `supersedes` decides between entries with the same `id`. Resolves to whether the device persisted it. */
  add(id: string, data: T, at?: number): Promise<boolean>;
  /** Like `add`, with one transaction and one notification for all of `entries`. */
  addAll(entries: readonly ProgressEntry<T>[]): Promise<boolean>;
  /** Returns the entries oldest first, or null until storage has been read. */
  getEntries(): readonly ProgressEntry<T>[] | null;
  /** Resolves to the entries once storage has been read. */
  load(): Promise<readonly ProgressEntry<T>[]>;
}

const compareByTime = (a: ProgressRow, b: ProgressRow): number => a.at - b.at || (a.id < b.id ? -1 : 1);

/**
 * Defines a kind of progress entry. `isValid` filters out entries that this release cannot read, which a later
 * release may have written on another device.
 */
export function defineProgressKind<T>(kind: string, isValid: (data: unknown) => data is T): ProgressKind<T> {
  const parsed = new WeakMap<ProgressRow, ProgressEntry<T>[]>();
  let last: { all: object; rows: readonly ProgressRow[]; entries: readonly ProgressEntry<T>[] } | undefined;

  function parseRow(row: ProgressRow): ProgressEntry<T>[] {
    const known = parsed.get(row);
    if (known) return known;
    const data: unknown = JSON.parse(row.data);
    const entry = isValid(data) ? [{ id: row.id, at: row.at, data }] : [];
    parsed.set(row, entry);
    return entry;
  }

  function getEntries(): readonly ProgressEntry<T>[] | null {
    const all = getCurrentStore().get().rows.get();
    if (!all) return null;
    if (last?.all === all) return last.entries;
    const rows = [...all.values()].filter((row) => row.kind === kind).sort(compareByTime);
    const same = last?.rows.length === rows.length && last.rows.every((row, index) => row === rows[index]);
    last = { all, rows, entries: last && same ? last.entries : rows.flatMap(parseRow) };
    return last.entries;
  }

  async function addAll(entries: readonly ProgressEntry<T>[]): Promise<boolean> {
    const records = entries.map(({ id, at, data }) => {
      if (!PROGRESS_KIND.test(kind) || !PROGRESS_ID.test(id) || !Number.isSafeInteger(at) || at < 0)
        throw new Error(`Invalid progress record: kind=${kind}, id=${id}, at=${at}`);
      return { kind, id, at, data: JSON.stringify(data) };
    });
    const stored = await getCurrentStore().get().addRecords(records);
    scheduleSync();
    return stored;
  }

  return {
    getEntries,
    async load() {
      await getCurrentStore().get().loaded;
      return getEntries() ?? [];
    },
    add: (id, data, at = Date.now()) => addAll([{ id, data, at }]),
    addAll,
  };
}

/** Returns the entries of `kind`, oldest first, or null while they load. */
export function useProgress<T>(kind: ProgressKind<T>): readonly ProgressEntry<T>[] | null {
  useStore(useStore(getCurrentStore()).rows);
  return kind.getEntries();
}

/** Whether writing progress to storage has failed, so that it is held only in memory. */
export const useProgressUnsaved = (): boolean => useStore(useStore(getCurrentStore()).unsaved);
