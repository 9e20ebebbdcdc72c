/** Queries for restoring a backup. They bypass the registry, so no server may be running. */
import { SIDES } from '@evr/game';
import type { Selectable } from 'kysely';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { EntriesTable } from '../../platform/storage/tables.ts';
import type { MatchRecord } from '../record.ts';
import { UNFINISHED_STATUSES } from './lookups.ts';
import { toMutableColumns } from './rows.ts';
import { loadRecord } from './store.ts';

export interface StoredMatch {
  record: MatchRecord;
  entryRows: Selectable<EntriesTable>[];
}

export async function listAllUnfinishedIds(db: Database): Promise<string[]> {
  const rows = await db
    .selectFrom('matches')
    .select('id')
    .where('status', 'in', UNFINISHED_STATUSES)
    .execute();
  return rows.map(({ id }) => id);
}

/** Maps each user ID in `earlier` to the other users who hold that user's seats in `later`. */
export async function findSeatTransfers(
  earlier: Database,
  later: Database,
): Promise<Map<string, Set<string>>> {
  const readSeats = (db: Database) =>
    db.selectFrom('matches').select(['id', 'empire_id', 'rebels_id']).execute();
  const laterRows = new Map((await readSeats(later)).map((row) => [row.id, row]));
  const transfers = new Map<string, Set<string>>();
  for (const row of await readSeats(earlier))
    for (const side of SIDES) {
      const [fromId, toId] = [row[`${side}_id`], laterRows.get(row.id)?.[`${side}_id`]];
      if (fromId && toId && fromId !== toId)
        transfers.set(fromId, (transfers.get(fromId) ?? new Set<string>()).add(toId));
    }
  return transfers;
}

export async function readStoredMatch(db: Database, id: string): Promise<StoredMatch | null> {
  const record = await loadRecord(db, id);
  const entries = db.selectFrom('entries').selectAll().where('match_id', '=', id).orderBy('version');
  return record && { record, entryRows: await entries.execute() };
}

export async function overwriteMatch(
  transaction: Database,
  { record, entryRows }: StoredMatch,
): Promise<void> {
  await transaction.deleteFrom('entries').where('match_id', '=', record.id).execute();
  for (const batch of splitIntoBatches(entryRows))
    await transaction.insertInto('entries').values(batch).execute();
  const columns = { ...toMutableColumns(record), restored: Number(record.restored) };
  await transaction.updateTable('matches').set(columns).where('id', '=', record.id).execute();
}

export async function markRestored(db: Database, id: string): Promise<void> {
  await db.updateTable('matches').set({ restored: 1 }).where('id', '=', id).execute();
}
