/** Fills in the match fields that schemas 1 to 3 did not store, with the values that schemas 4 to 11 assumed on read. */
import { sql } from 'kysely';
import type { Database } from '../storage.ts';

const BATCH_SIZE = 500;

interface MatchRow {
  seq: number;
  id: string;
  status: string;
  version: number;
  snapshot: string;
}

interface StoredSnapshot {
  activeAt: number;
  askedSince?: object;
  rematch?: { offeredBy: string | null };
  offers?: object;
}

const buildPolicy = (claim: boolean): string =>
  JSON.stringify({ abort: true, claim, rematch: true, noShowMs: null, idleMs: 604_800_000, arranged: false });

/** A corrupt match fails when it is opened, and must not block the upgrade. */
function parseOrNull<T>(json: string | null): T | null {
  try {
    return JSON.parse(json ?? 'null') as T | null;
  } catch {
    return null;
  }
}

/** Moves after the row's `version` are stored as patches, each with the new `activeAt` if it changed. */
async function findPatchedActiveAt(db: Database, { id, version }: MatchRow): Promise<number | undefined> {
  const { rows } = await sql<{ patch: string | null }>`
    select patch from entries where match_id = ${id} and version > ${version} order by version`.execute(db);
  return rows.flatMap(({ patch }) => parseOrNull<Partial<StoredSnapshot>>(patch)?.activeAt ?? []).at(-1);
}

async function backfillSnapshot(db: Database, row: MatchRow): Promise<void> {
  const snapshot = parseOrNull<StoredSnapshot>(row.snapshot);
  if (!snapshot) return;
  const activeAt =
    (row.status === 'running' ? await findPatchedActiveAt(db, row) : undefined) ?? snapshot.activeAt;
  snapshot.askedSince ??= { empire: activeAt, rebels: activeAt };
  if (snapshot.rematch?.offeredBy) snapshot.offers ??= { made: { empire: 0, rebels: 0 }, lastAt: activeAt };
  await sql`update matches set snapshot = ${JSON.stringify(snapshot)} where seq = ${row.seq}`.execute(db);
}

async function backfillSnapshots(db: Database): Promise<void> {
  for (let lastSeq: number | undefined = 0; lastSeq !== undefined;) {
    const { rows }: { rows: MatchRow[] } = await sql<MatchRow>`
      select seq, id, status, version, snapshot from matches
      where seq > ${lastSeq} and snapshot not like '%"askedSince":%' order by seq limit ${BATCH_SIZE}`.execute(
      db,
    );
    for (const row of rows) await backfillSnapshot(db, row);
    lastSeq = rows.at(-1)?.seq;
  }
}

export const createMatchBackfillSteps = (): (string | typeof backfillSnapshots)[] => [
  `update matches set origin =
    case when opponent <> 'human' then 'bot' when visibility = 'public' then 'lobby' else 'link' end
    where origin is null`,
  `update matches set policy =
    case when clock = 'quick' or (clock = 'none' and visibility = 'public')
    then '${buildPolicy(true)}' else '${buildPolicy(false)}' end
    where policy is null`,
  backfillSnapshots,
];
