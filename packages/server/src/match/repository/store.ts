import { splitIntoBatches } from '../../platform/storage/batches.ts';
import { GroupCommit } from '../../platform/storage/group-commit.ts';
import { createPatch } from '../../platform/storage/patch.ts';
import type { Append, Database, Storage } from '../../platform/storage/storage.ts';
import { lookUpSeats } from '../../platform/users/seats.ts';
import { readEntryRows } from './archive.ts';
import { getNextDeadline } from '../deadlines.ts';
import { findBotToMove, type Change, type Entry, type MatchRecord } from '../record.ts';
import { toMutableColumns, toEntry, toMatchRecord, toEntryRow, toMatchRow } from './rows.ts';
import { requireRules } from '../rules.ts';
import { lookUpSnapshots, applyPatches } from './snapshots.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import type { MatchLifecycleHooks } from '../lifecycle-hooks.ts';
import type { AbsentPlayerMonitor } from '../absent-player-monitor.ts';

/** The snapshot is rewritten at this interval, which bounds the number of patches per read. */
const VERSIONS_PER_SNAPSHOT = 32;

function toAppend(before: MatchRecord, { record, entry }: Change, jobs: Append['jobs']): Append {
  // A bot's turn is the only deadline that a move can make earlier.
  const rewrite = record.version % VERSIONS_PER_SNAPSHOT === 0 || findBotToMove(record);
  return {
    entry: toEntryRow(record.id, entry, createPatch(before.snapshot, record.snapshot)),
    row: rewrite ? { snapshot: JSON.stringify(record.snapshot), wakeAt: getNextDeadline(record) } : undefined,
    jobs,
  };
}

export async function loadRecord(db: Database, id: string): Promise<MatchRecord | null> {
  const row = await db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return null;
  requireRules(row.rules_version);
  const getSeat = await lookUpSeats(db, [row.empire_id, row.rebels_id]);
  return toMatchRecord(row, getSeat, (await lookUpSnapshots(db, [row]))(row));
}

/** Match persistence: one `matches` row per match and one `entries` row per version. */
export class MatchStore {
  private readonly lifecycleHooks: MatchLifecycleHooks;
  private readonly absentPlayerMonitor: AbsentPlayerMonitor;
  private readonly db: Database;
  private readonly urgent: Database;
  private readonly commits: GroupCommit;

  constructor(
    storage: Storage,
    lifecycleHooks: MatchLifecycleHooks,
    absentPlayerMonitor: AbsentPlayerMonitor,
  ) {
    this.lifecycleHooks = lifecycleHooks;
    this.absentPlayerMonitor = absentPlayerMonitor;
    this.db = storage.db;
    this.urgent = storage.urgent;
    this.commits = new GroupCommit(storage);
  }

  /** See `GroupCommit.batchWindow`. */
  get batchWindow(): Promise<void> | undefined {
    return this.commits.batchWindow;
  }

  async insert(transaction: Database, record: MatchRecord): Promise<void> {
    await transaction.insertInto('matches').values(toMatchRow(record)).execute();
    if (record.status === 'running') await this.lifecycleHooks.handleStarted(transaction, record);
  }

  load(id: string): Promise<MatchRecord | null> {
    return loadRecord(this.db, id);
  }

  /**
   * Returns the current record and the entries after `known.version`. Null if there are none or the match does not
   * exist.
   */
  async loadSince(
    id: string,
    known: MatchRecord | null,
  ): Promise<{ record: MatchRecord; entries: Entry[] } | null> {
    if (known) {
      const rows = await readEntryRows(this.db, id, known.version);
      if (rows.length === 0) return null;
      if (rows.every(({ patch }) => patch !== null))
        return {
          record: { ...known, ...applyPatches(known, rows) },
          entries: rows.map(toEntry),
        };
    }
    const record = await this.load(id);
    return record && { record, entries: await this.readEntries(record, known?.version) };
  }

  /** Returns the entries after `afterVersion` up to the record's version, oldest first. */
  async readEntries({ id, version }: MatchRecord, afterVersion = 0): Promise<Entry[]> {
    return (await readEntryRows(this.db, id, afterVersion))
      .filter((row) => row.version <= version)
      .map(toEntry);
  }

  async readLatestVersions(ids: readonly string[]): Promise<{ id: string; version: number }[]> {
    const found = [];
    for (const batch of splitIntoBatches(ids)) {
      const rows = await this.db
        .selectFrom('matches')
        .select(({ selectFrom }) => [
          'id',
          selectFrom('entries')
            .select(({ fn }) => fn.max('entries.version').as('newest'))
            .whereRef('match_id', '=', 'matches.id')
            .as('newest'),
        ])
        .where('id', 'in', batch)
        .execute();
      found.push(...rows.map(({ id, newest }) => ({ id, version: newest ?? 0 })));
    }
    return found;
  }

  /** Stores a change durably. Returns null, with nothing written, if another writer stored that version first. */
  async write(before: MatchRecord, change: Change): Promise<MatchRecord | null> {
    const { record, entry } = change;
    if (entry.kind === 'move' && record.status === 'running') {
      const append = toAppend(
        before,
        change,
        this.absentPlayerMonitor.createChecksAfterMove(record, entry.side),
      );
      return (await this.commits.append(append)) ? record : null;
    }
    return runInTransaction(entry.kind === 'move' ? this.urgent : this.db, async (transaction) => {
      const inserted = await transaction
        .insertInto('entries')
        .values(toEntryRow(record.id, entry))
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (!inserted.numInsertedOrUpdatedRows) return null;
      let stored = (await change.runInCommit?.(transaction)) ?? record;
      if (stored.status !== before.status) {
        if (stored.status === 'running') await this.lifecycleHooks.handleStarted(transaction, stored);
        else stored = await this.lifecycleHooks.handleEnded(transaction, stored);
      }
      await transaction
        .updateTable('matches')
        .set(toMutableColumns(stored))
        .where('id', '=', record.id)
        .execute();
      return stored;
    });
  }

  /** Returns the ids of matches with `wake_at <= now`, earliest first. */
  async listDueMatchIds(now: number, limit: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom('matches')
      .select('id')
      .where('wake_at', '<=', now)
      .orderBy('wake_at')
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Sets `wake_at`, unless the row was rewritten after `version`. */
  async setWakeTime(id: string, version: number, wakeAt: number | null): Promise<void> {
    await this.db
      .updateTable('matches')
      .set({ wake_at: wakeAt })
      .where('id', '=', id)
      .where('version', '<=', version)
      .execute();
  }
}
