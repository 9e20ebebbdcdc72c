/**
 * Archives a finished match: all entries are compressed, without patches, into the newest entry's `archive` column.
 * Events are stored verbatim, so reading them requires no rules.
 */
import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, constants } from 'node:zlib';
import { sql } from 'kysely';
import type { Database, Storage } from '../../platform/storage/storage.ts';
import type { EntryRow } from '../../platform/storage/tables.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';

/** A higher quality saves little space and takes many times longer. A 128 KB window covers a whole match. */
const COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 17 } };
/** Marker for null. It is neither valid JSON nor a hex string. */
const NULL = '-';

/** An archive has one tab-separated line per entry: these columns, then `at` minus the previous entry's `at`. */
const TEXT_COLUMNS = ['kind', 'side', 'move', 'move_key', 'entropy', 'events'];
/** Joined by the database, because a driver's cost is per returned value. */
const JOINED_TEXT_COLUMNS = sql.raw<string>(
  TEXT_COLUMNS.map((column) => `coalesce(${column}, '${NULL}')`).join(" || '\t' || "),
);

const decompressText = (archive: Uint8Array): string => brotliDecompressSync(archive).toString();

function decodeRows(match_id: string, text: string): EntryRow[] {
  let at = 0;
  return text.split('\n').map((line, index) => {
    const [kind, side, move, move_key, entropy, events, gap] = line
      .split('\t')
      .map((value) => (value === NULL ? null : value));
    at += Number(gap);
    return {
      match_id,
      version: index + 1,
      kind,
      side,
      move,
      move_key,
      entropy,
      events,
      patch: null,
      at,
    } as EntryRow;
  });
}

/** Returns the entries after `afterVersion`, oldest first, whether or not the match is archived. */
export async function readEntryRows(db: Database, id: string, afterVersion = 0): Promise<EntryRow[]> {
  const rows = await db
    .selectFrom('entries')
    .selectAll()
    .where('match_id', '=', id)
    .where('version', '>', afterVersion)
    .orderBy('version')
    .execute();
  return rows
    .flatMap((row) => (row.archive ? decodeRows(id, decompressText(row.archive)) : row))
    .filter(({ version }) => version > afterVersion);
}

/** Whether `text` has `lineCount` lines with one value per column. */
function hasValidShape(text: string, lineCount: number): boolean {
  const countCharacter = (character: string): number => {
    let count = 0;
    for (let index = text.indexOf(character); index >= 0; index = text.indexOf(character, index + 1)) count++;
    return count;
  };
  return countCharacter('\n') === lineCount - 1 && countCharacter('\t') === lineCount * TEXT_COLUMNS.length;
}

/** Archives a finished match in one transaction. Idempotent. */
export async function archiveEntries(storage: Storage, id: string): Promise<void> {
  const rows = await storage.db
    .selectFrom('entries')
    .select(['version', 'at', 'archive', JOINED_TEXT_COLUMNS.as('joined')])
    .where('match_id', '=', id)
    .orderBy('version')
    .execute();
  const newest = rows.at(-1);
  if (!newest || rows.length === 1) return;
  const text = rows
    .map(({ archive, joined, at }, index) =>
      archive ? decompressText(archive) : `${joined}\t${at - (rows[index - 1]?.at ?? 0)}`,
    )
    .join('\n');
  // A version gap or a separator inside a value would not survive decoding.
  if (!hasValidShape(text, newest.version)) throw new Error(`Match ${id} is damaged in storage.`);
  const archive = await promisify(brotliCompress)(text, COMPRESSION);
  const replaceEntries = async (transaction: Database): Promise<void> => {
    await transaction
      .deleteFrom('entries')
      .where('match_id', '=', id)
      .where('version', '<', newest.version)
      .execute();
    await transaction
      .updateTable('entries')
      .set({ archive, events: '[]', move: null, move_key: null, entropy: null, patch: null })
      .where('match_id', '=', id)
      .where('version', '=', newest.version)
      .execute();
  };
  // If a power failure loses this transaction, the entries remain, and so does the job, whose deletion is a later write.
  await storage.runUnsynced((db) => runInTransaction(db, replaceEntries));
}
