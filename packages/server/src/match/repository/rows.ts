/** Conversions between match records and database rows. */
import { computeCommitment, type Move, type RecordedEvent, type Result } from '@evr/game';
import type { Origin, Policy, Settings } from '@evr/protocol';
import type { Insertable, Selectable } from 'kysely';
import type { Patch } from '../../platform/storage/patch.ts';
import type { EntryRow, MatchesTable } from '../../platform/storage/tables.ts';
import { getSeatHolder, type SeatLookup } from '../../platform/users/seats.ts';
import { getNextDeadline } from '../deadlines.ts';
import type { Entry, MatchHeader, MatchRecord, Versioned } from '../record.ts';

/** The columns selected for match lists. None contains a secret. */
export const SUMMARY_COLUMNS = [
  'seq',
  'id',
  'status',
  'visibility',
  'opponent',
  'clock',
  'rated',
  'target_vp',
  'reshuffle',
  'empire_id',
  'rebels_id',
  'origin',
  'origin_id',
  'created_at',
  'finished_at',
  'winner',
  'reason',
  'restored',
] as const;

export type SummaryRow = Pick<Selectable<MatchesTable>, (typeof SUMMARY_COLUMNS)[number]>;

/** Replaces the `SyntaxError`, whose message would quote the JSON and so leak secrets to the log. */
export function parseStoredJson<T>(text: string, matchId: string): T {
  try {
    return JSON.parse(text) as T;
  } catch {
    throw new Error(`Match ${matchId} is damaged in storage.`);
  }
}

const toSettings = (row: SummaryRow): Settings => ({
  visibility: row.visibility,
  opponent: row.opponent,
  clock: row.clock,
  rated: row.rated === 1,
  targetVp: row.target_vp,
  reshuffle: row.reshuffle,
});

const toOrigin = (row: SummaryRow): Origin => ({
  type: row.origin,
  ...(row.origin_id !== null && { id: row.origin_id }),
});

export const toPolicy = (row: SummaryRow & Pick<MatchesTable, 'policy'>): Policy =>
  parseStoredJson<Policy>(row.policy, row.id);

const toResult = ({ winner, reason }: SummaryRow): Result | null => reason && { winner, reason };

export const toMatchHeader = (row: SummaryRow, getSeat: SeatLookup): MatchHeader => ({
  id: row.id,
  status: row.status,
  seats: { empire: getSeat(row.empire_id), rebels: getSeat(row.rebels_id) },
  settings: toSettings(row),
  result: toResult(row),
  origin: toOrigin(row),
  createdAt: row.created_at,
  finishedAt: row.finished_at,
  restored: row.restored === 1,
});

export const toMatchRecord = (
  row: Selectable<MatchesTable>,
  getSeat: SeatLookup,
  { version, snapshot }: Versioned,
): MatchRecord => ({
  ...toMatchHeader(row, getSeat),
  version,
  policy: toPolicy(row),
  creatorId: row.creator_id,
  seed: row.seed,
  commitment: computeCommitment(row.seed),
  rulesVersion: row.rules_version,
  snapshot,
});

type MutableColumns = Pick<
  MatchesTable,
  | 'status'
  | 'empire_id'
  | 'rebels_id'
  | 'finished_at'
  | 'winner'
  | 'reason'
  | 'version'
  | 'wake_at'
  | 'snapshot'
>;

export const toMutableColumns = (record: MatchRecord): MutableColumns => ({
  status: record.status,
  empire_id: getSeatHolder(record.seats.empire),
  rebels_id: getSeatHolder(record.seats.rebels),
  finished_at: record.finishedAt,
  winner: record.result?.winner ?? null,
  reason: record.result?.reason ?? null,
  version: record.version,
  wake_at: getNextDeadline(record),
  snapshot: JSON.stringify(record.snapshot),
});

export const toMatchRow = (record: MatchRecord): Insertable<MatchesTable> => ({
  id: record.id,
  visibility: record.settings.visibility,
  opponent: record.settings.opponent,
  clock: record.settings.clock,
  rated: record.settings.rated ? 1 : 0,
  target_vp: record.settings.targetVp,
  reshuffle: record.settings.reshuffle,
  creator_id: record.creatorId,
  origin: record.origin.type,
  origin_id: record.origin.id ?? null,
  policy: JSON.stringify(record.policy),
  seed: record.seed,
  rules_version: record.rulesVersion,
  created_at: record.createdAt,
  ...toMutableColumns(record),
});

export const toEntryRow = (matchId: string, entry: Entry, patch?: Patch): EntryRow => ({
  match_id: matchId,
  version: entry.version,
  kind: entry.kind,
  side: entry.side,
  move: entry.move ? JSON.stringify(entry.move) : null,
  // JSON-encoded, because PostgreSQL's `text` rejects NUL and unpaired surrogates.
  move_key: entry.key === undefined ? null : JSON.stringify(entry.key),
  entropy: entry.entropy ?? null,
  events: JSON.stringify(entry.events),
  patch: patch === undefined ? null : JSON.stringify(patch),
  at: Date.now(),
});

export const toEntry = (row: EntryRow): Entry => ({
  version: row.version,
  kind: row.kind,
  side: row.side,
  events: parseStoredJson<RecordedEvent[]>(row.events, row.match_id),
  move: row.move === null ? undefined : parseStoredJson<Move>(row.move, row.match_id),
  key: row.move_key === null ? undefined : parseStoredJson<string>(row.move_key, row.match_id),
  entropy: row.entropy ?? undefined,
});
