/** Two-way sync of progress records between a device and the server. Every request is idempotent. */
import {
  MAX_PROGRESS_BATCH_BYTES,
  getProgressBytes,
  getProgressKey,
  type ProgressResponse,
  type ProgressRecord,
  type ProgressRequest,
} from '@evr/protocol';
import type { ProgressStore } from './progress-store.ts';

export type SendSyncRequest = (request: ProgressRequest) => Promise<ProgressResponse>;

const isTooLarge = (record: ProgressRecord): boolean => getProgressBytes(record) > MAX_PROGRESS_BATCH_BYTES;

function splitIntoBatches(records: readonly ProgressRecord[]): ProgressRecord[][] {
  const batches: ProgressRecord[][] = [];
  let remainingBytes = 0;
  for (const { kind, id, at, data } of records) {
    const record = { kind, id, at, data };
    const bytes = getProgressBytes(record);
    if (bytes > remainingBytes) {
      batches.push([]);
      remainingBytes = MAX_PROGRESS_BATCH_BYTES;
    }
    batches.at(-1)?.push(record);
    remainingBytes -= bytes;
  }
  return batches;
}

async function exchangeRecords(
  store: ProgressStore,
  sendRequest: SendSyncRequest,
  after: number,
  outgoing: readonly ProgressRecord[],
): Promise<ProgressResponse> {
  for (const record of outgoing.filter(isTooLarge)) store.refusedKeys.add(getProgressKey(record));
  const batches = splitIntoBatches(outgoing.filter((record) => !isTooLarge(record)));
  for (;;) {
    const records = batches.shift() ?? [];
    const response = await sendRequest({ after, records });
    for (const key of response.refused) store.refusedKeys.add(key);
    const accepted = records.filter((record) => !response.refused.includes(getProgressKey(record)));
    await store.addRecords(accepted, true);
    await store.addRecords(response.records, true);
    if (!response.more && batches.length === 0) return response;
    after = response.cursor;
  }
}

/** Uploads pending records and downloads those after `cursor`. Resolves to the next cursor. */
export async function syncProgress(
  store: ProgressStore,
  sendRequest: SendSyncRequest,
  cursor: number,
): Promise<number> {
  await store.loaded;
  // At cursor 0, a row's `synced` flag may refer to another guest who used this device.
  const outgoing = cursor === 0 ? store.getRows() : store.getPendingRows();
  let response = await exchangeRecords(store, sendRequest, cursor, outgoing);
  // The counts differ if the server was restored from a backup or the browser evicted its storage.
  if (response.count !== store.getRows().filter((row) => row.synced).length || response.cursor < cursor)
    response = await exchangeRecords(store, sendRequest, 0, store.getRows());
  // Records may have been added during the requests.
  while (store.getPendingRows().length > 0)
    response = await exchangeRecords(store, sendRequest, response.cursor, store.getPendingRows());
  return response.cursor;
}
