/** Loads match summaries in batches, without using the registry's cache. */
import type { MatchSummary, ViewerSummary } from '@evr/protocol';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { MatchesTable, Tables } from '../../platform/storage/tables.ts';
import { lookUpSeats, type SeatLookup } from '../../platform/users/seats.ts';
import type { ListedMatch, Snapshot } from '../record.ts';
import { serializeSummary, serializeViewerSummary, type Viewer } from '../summary.ts';
import { SUMMARY_COLUMNS, toMatchHeader, toPolicy, type SummaryRow } from './rows.ts';
import { lookUpSnapshots } from './snapshots.ts';
import type { ExportPages } from '../../platform/users/export-pages.ts';
import { readMatchIdPages } from './lookups.ts';

const LISTED_COLUMNS = [...SUMMARY_COLUMNS, 'policy', 'version', 'snapshot'] as const;

/** Applying a snapshot's patches takes about 0.1 ms, and the event loop can run only between two queries. */
const SNAPSHOTS_PER_STEP = 20;
export type ListedRow = Pick<Selectable<MatchesTable>, (typeof LISTED_COLUMNS)[number]>;

/** Starts a query whose rows `loadSummaries` accepts. */
export const selectSummaries = (db: Database): SelectQueryBuilder<Tables, 'matches', SummaryRow> =>
  db.selectFrom('matches').select(SUMMARY_COLUMNS);

/** Starts a query whose rows `loadMatches` accepts. */
export const selectMatches = (db: Database): SelectQueryBuilder<Tables, 'matches', ListedRow> =>
  db.selectFrom('matches').select(LISTED_COLUMNS);

const lookUpRowSeats = (db: Database, rows: readonly SummaryRow[]): Promise<SeatLookup> =>
  lookUpSeats(db, [...new Set(rows.flatMap((row) => [row.empire_id, row.rebels_id]))]);

export async function loadSummaries(db: Database, rows: readonly SummaryRow[]): Promise<MatchSummary[]> {
  const getSeat = await lookUpRowSeats(db, rows);
  return rows.map((row) => serializeSummary(toMatchHeader(row, getSeat)));
}

/** Adds the seats and the latest snapshot. A corrupt snapshot becomes null, so that it does not fail the whole list. */
export async function loadMatches(db: Database, rows: readonly ListedRow[]): Promise<ListedMatch[]> {
  const getSeat = await lookUpRowSeats(db, rows);
  const matches: ListedMatch[] = [];
  for (const batch of splitIntoBatches(rows, SNAPSHOTS_PER_STEP)) {
    const getLatestSnapshot = await lookUpSnapshots(db, batch);
    const findLatest = (row: ListedRow): { version: number; snapshot: Snapshot | null } => {
      try {
        return getLatestSnapshot(row);
      } catch {
        return { version: row.version, snapshot: null };
      }
    };
    for (const row of batch)
      matches.push({ ...toMatchHeader(row, getSeat), policy: toPolicy(row), ...findLatest(row) });
  }
  return matches;
}

/** Omits the matches in which the viewer has no seat. */
export async function loadViewerSummaries(
  db: Database,
  viewer: Viewer,
  rows: readonly ListedRow[],
): Promise<ViewerSummary[]> {
  return (await loadMatches(db, rows)).flatMap((match) => serializeViewerSummary(match, viewer) ?? []);
}

async function loadInOrder<Item extends { id: string }>(
  ids: readonly string[],
  loadBatch: (batch: string[]) => Promise<Item[]>,
): Promise<Item[]> {
  const itemsById = new Map<string, Item>();
  for (const batch of splitIntoBatches(ids))
    for (const item of await loadBatch(batch)) itemsById.set(item.id, item);
  return ids.flatMap((id) => itemsById.get(id) ?? []);
}

/** Returns the summaries in the order of `ids`, omitting unknown ids. */
export const getSummaries = (db: Database, ids: readonly string[]): Promise<MatchSummary[]> =>
  loadInOrder(ids, async (batch) =>
    loadSummaries(db, await selectSummaries(db).where('id', 'in', batch).execute()),
  );

/** Yields the summaries of all matches in which the user has a seat, oldest first. */
export async function* readSummaryPages(db: Database, userId: string): ExportPages<MatchSummary> {
  for await (const ids of readMatchIdPages(db, userId)) yield await getSummaries(db, ids);
}

/** Like `getSummaries`, with the latest snapshots. */
export const getListedMatches = (db: Database, ids: readonly string[]): Promise<ListedMatch[]> =>
  loadInOrder(ids, async (batch) =>
    loadMatches(db, await selectMatches(db).where('id', 'in', batch).execute()),
  );

/** Like `getSummaries`, with the viewer's fields. Omits the matches in which the viewer has no seat. */
export const getViewerSummaries = (
  db: Database,
  viewer: Viewer,
  ids: readonly string[],
): Promise<ViewerSummary[]> =>
  loadInOrder(ids, async (batch) =>
    loadViewerSummaries(db, viewer, await selectMatches(db).where('id', 'in', batch).execute()),
  );
