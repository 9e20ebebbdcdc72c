/** `matches.snapshot` is valid at `matches.version`. Each later move stores a patch in its entry. */
import { applyPatch, type Patch } from '../../platform/storage/patch.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { EntryRow, MatchesTable } from '../../platform/storage/tables.ts';
import type { Snapshot, Versioned } from '../record.ts';
import { parseStoredJson } from './rows.ts';

type PatchRow = Pick<EntryRow, 'match_id' | 'version' | 'patch'>;

/** Applies the rows' patches in order, stopping at the first null patch, whose entry rewrote `matches.snapshot`. */
export function applyPatches({ version, snapshot }: Versioned, rows: readonly PatchRow[]): Versioned {
  for (const row of rows) {
    if (row.patch === null) break;
    snapshot = applyPatch(snapshot, parseStoredJson<Patch>(row.patch, row.match_id)) as Snapshot;
    version = row.version;
  }
  return { version, snapshot };
}

type Row = Pick<MatchesTable, 'id' | 'status' | 'version' | 'snapshot'>;

/**
 * Loads the patches newer than these rows. The returned function gives a row's latest snapshot, or throws if it is
 * corrupt.
 */
export async function lookUpSnapshots(db: Database, rows: readonly Row[]): Promise<(row: Row) => Versioned> {
  const running = rows.filter(({ status }) => status === 'running');
  const patches = new Map(running.map(({ id }) => [id, [] as PatchRow[]]));
  if (running.length > 0) {
    const found = await db
      .selectFrom('entries')
      .select(['match_id', 'version', 'patch'])
      .where(({ or, and, eb }) =>
        or(running.map(({ id, version }) => and([eb('match_id', '=', id), eb('version', '>', version)]))),
      )
      .orderBy('version')
      .execute();
    for (const row of found) patches.get(row.match_id)?.push(row);
  }
  return ({ id, version, snapshot }) =>
    applyPatches({ version, snapshot: parseStoredJson<Snapshot>(snapshot, id) }, patches.get(id) ?? []);
}
