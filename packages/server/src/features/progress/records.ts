/** The server's copy of a user's solo progress. Records are merged by key, and their `data` is opaque to the server. */
import {
  COOKIE_LIFETIME_DAYS,
  getProgressBytes,
  getProgressKey,
  supersedes,
  type ProgressResponse,
  type ProgressRecord,
  type ProgressRequest,
} from '@evr/protocol';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import type { GuestMerge } from '../../platform/users/user-data.ts';
import { getCurrentDay, isActive, lockUser } from '../../platform/users/user-rows.ts';
import { createUnauthorizedError } from '../../platform/users/user-service.ts';
import type { ProgressTable } from './tables.ts';
import { SerializedItem, type ExportPages } from '../../platform/users/export-pages.ts';

const KB = 1024;
export const QUOTA_BYTES = { account: 8 * KB * KB, guest: 2 * KB * KB };
/** Records over 1 KB (matches) may fill this much of the quota, which reserves space for stars and puzzles. */
export const LARGE_RECORD_FRACTION = 0.75;
/** Minimum bytes charged to the quota per record, which also bounds the row count. */
const MIN_RECORD_BYTES = 200;
const PAGE_RECORDS = 1000;
const PAGE_BYTES = 512 * KB;
/** The page size of an export or erasure. */
const STEP_BYTES = 128 * KB;

function toProgressRecord({ key, at, data }: Pick<ProgressTable, 'key' | 'at' | 'data'>): ProgressRecord {
  const [kind = '', id = ''] = key.split('/');
  return { kind, id, at, data };
}

const getChargedBytes = (record: ProgressRecord): number =>
  Math.max(MIN_RECORD_BYTES, getProgressBytes(record));

export const countKilobytes = (records: readonly ProgressRecord[]): number =>
  Math.ceil(records.reduce((sum, record) => sum + getChargedBytes(record), 0) / KB);

async function getTotals(
  db: Database,
  userId: string,
): Promise<{ count: number; bytes: number; seq: number }> {
  const totals = await db
    .selectFrom('progress')
    .select(({ fn }) => [fn.countAll().as('count'), fn.sum('bytes').as('bytes'), fn.max('seq').as('seq')])
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  return { count: Number(totals.count), bytes: Number(totals.bytes), seq: Number(totals.seq) };
}

/** Stores the records that supersede the stored ones, and returns the keys of those that exceed the quota. */
async function mergeRecords(
  transaction: Database,
  userId: string,
  records: readonly ProgressRecord[],
): Promise<string[]> {
  // The row lock serializes concurrent syncs, merges and deletion.
  const user = await lockUser(transaction, userId);
  if (!isActive(user)) throw createUnauthorizedError();
  const quotaBytes = QUOTA_BYTES[user.kind === 'account' ? 'account' : 'guest'];

  const totals = await getTotals(transaction, userId);
  const stored = await transaction
    .selectFrom('progress')
    .selectAll()
    .where('user_id', '=', userId)
    .where('key', 'in', records.map(getProgressKey))
    .execute();
  const rows = new Map(stored.map((row) => [row.key, row]));
  const refused: string[] = [];
  let { seq, bytes: usedBytes } = totals;
  for (const record of records) {
    const key = getProgressKey(record);
    const existingRow = rows.get(key);
    if (!supersedes(record, existingRow && toProgressRecord(existingRow))) continue;
    const bytes = getChargedBytes(record);
    const growth = bytes - (existingRow?.bytes ?? 0);
    if (growth > 0 && usedBytes + growth > quotaBytes * (bytes > KB ? LARGE_RECORD_FRACTION : 1)) {
      refused.push(key);
      continue;
    }
    usedBytes += growth;
    rows.set(key, { user_id: userId, key, seq: ++seq, at: record.at, bytes, data: record.data });
  }

  const changed = [...rows.values()].filter((row) => row.seq > totals.seq);
  if (changed.length === 0) return refused;
  const keys = changed.map(({ key }) => key);
  await transaction.deleteFrom('progress').where('user_id', '=', userId).where('key', 'in', keys).execute();
  await transaction.insertInto('progress').values(changed).execute();
  return refused;
}

/** Returns the `seq` of the last record in the page after `after`, or undefined if there is no later record. */
async function findPageEnd(
  db: Database,
  userId: string,
  after: number,
  maxBytes: number,
): Promise<number | undefined> {
  const later = db.selectFrom('progress').where('user_id', '=', userId).where('seq', '>', after);
  const query = later.select(['seq', 'bytes']).orderBy('seq');
  const rows = await query.limit(Math.min(PAGE_RECORDS, Math.ceil(maxBytes / MIN_RECORD_BYTES))).execute();
  let pageBytes = 0;
  return rows.filter(({ bytes }, index) => (pageBytes += bytes) <= maxBytes || index === 0).at(-1)?.seq;
}

async function readRecords(
  db: Database,
  userId: string,
  after: number,
  end: number,
): Promise<ProgressRecord[]> {
  const query = db.selectFrom('progress').select(['key', 'at', 'data']).where('user_id', '=', userId);
  return (await query.where('seq', '>', after).where('seq', '<=', end).orderBy('seq').execute()).map(
    toProgressRecord,
  );
}

async function readPage(
  db: Database,
  userId: string,
  after: number,
): Promise<Omit<ProgressResponse, 'refused'>> {
  const { count, seq: latest } = await getTotals(db, userId);
  const cursor = (await findPageEnd(db, userId, after, PAGE_BYTES)) ?? Math.min(after, latest);
  return { records: await readRecords(db, userId, after, cursor), cursor, more: cursor < latest, count };
}

export async function* exportProgress(db: Database, userId: string): ExportPages {
  for (let after = 0, end; (end = await findPageEnd(db, userId, after, STEP_BYTES)); after = end) {
    const records = await readRecords(db, userId, after, end);
    // `data` is copied as text, because it may be nested too deeply for `JSON.stringify`.
    yield records.map(({ data, at, ...record }) => {
      const fields = JSON.stringify({ ...record, at: new Date(at).toISOString() });
      return new SerializedItem(`${fields.slice(0, -1)},"data":${data}}`);
    });
  }
}

export async function eraseProgressPage(db: Database, userId: string): Promise<boolean> {
  const end = await findPageEnd(db, userId, 0, STEP_BYTES);
  if (end === undefined) return false;
  await db.deleteFrom('progress').where('user_id', '=', userId).where('seq', '<=', end).execute();
  return hasProgress(db, userId);
}

export async function exchangeProgress(
  db: Database,
  userId: string,
  { after, records }: ProgressRequest,
): Promise<ProgressResponse> {
  const refused =
    records.length > 0
      ? await runInTransaction(db, (transaction) => mergeRecords(transaction, userId, records))
      : [];
  return { ...(await readPage(db, userId, after)), refused };
}

/** Moves the guest's records to the account. Those that exceed the account's quota stay with the guest. */
export async function mergeGuestProgress(
  transaction: Database,
  { guestId, accountId }: GuestMerge,
): Promise<void> {
  const rows = await transaction
    .selectFrom('progress')
    .selectAll()
    .where('user_id', '=', guestId)
    .orderBy('seq')
    .execute();
  for (const batch of splitIntoBatches(rows)) {
    const refusedKeys = await mergeRecords(transaction, accountId, batch.map(toProgressRecord));
    const movedKeys = batch.map(({ key }) => key).filter((key) => !refusedKeys.includes(key));
    if (movedKeys.length > 0)
      await transaction
        .deleteFrom('progress')
        .where('user_id', '=', guestId)
        .where('key', 'in', movedKeys)
        .execute();
  }
}

export const hasProgress = async (db: Database, userId: string): Promise<boolean> =>
  (await findPageEnd(db, userId, 0, 1)) !== undefined;

/** Deletes the records of guests who have been away for longer than their cookie lasts. */
export async function deleteAbandonedProgress(db: Database): Promise<void> {
  const abandonedGuests = db
    .selectFrom('users')
    .select('id')
    .where('kind', '=', 'guest')
    .where('seen_day', '<', getCurrentDay() - COOKIE_LIFETIME_DAYS);
  await db.deleteFrom('progress').where('user_id', 'in', abandonedGuests).execute();
}
