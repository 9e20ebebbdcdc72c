/** Progress records of solo play, and the merge rule that devices and the server share. */

/** An immutable record, such as an earned star or the first attempt at a puzzle. */
export interface ProgressRecord {
  readonly kind: string;
  readonly id: string;
  /** Unix time in milliseconds, by the device's clock. */
  readonly at: number;
  /** JSON text, which the server stores and does not interpret. */
  readonly data: string;
}

export const PROGRESS_KIND = /^[a-z][a-zA-Z0-9-]{0,31}$/;
export const PROGRESS_ID = /^[\w.:-]{1,80}$/;

/** Maximum total size of one request's records, which keeps the body under `MAX_BODY_BYTES`. */
export const MAX_PROGRESS_BATCH_BYTES = 60_000;

export const getProgressKey = ({ kind, id }: Pick<ProgressRecord, 'kind' | 'id'>): string => `${kind}/${id}`;

/** The size of a serialized record in bytes, including the separating comma. */
export const getProgressBytes = ({ kind, id, at, data }: ProgressRecord): number =>
  new TextEncoder().encode(JSON.stringify({ kind, id, at, data })).length + 1;

/**
 * Whether `record` wins over any record of the same key for which this is false: a solved puzzle over a missed one,
 * and match statistics for both sides over the one-sided ones that earlier releases stored.
 */
function hasPriority({ kind, data }: ProgressRecord): boolean {
  if (kind !== 'puzzle' && kind !== 'facts') return false;
  const { solved, sides } = Object(JSON.parse(data)) as Record<string, unknown>;
  return kind === 'puzzle' ? solved === true : sides !== undefined;
}

/**
 * Whether `record` replaces `existing`, which has the same key. Records are totally ordered by `hasPriority`, then
 * the earlier `at`, then `data`, so the result of merging does not depend on the order.
 */
export function supersedes(record: ProgressRecord, existing: ProgressRecord | undefined): boolean {
  if (!existing) return true;
  if (hasPriority(record) !== hasPriority(existing)) return hasPriority(record);
  return record.at < existing.at || (record.at === existing.at && record.data < existing.data);
}
