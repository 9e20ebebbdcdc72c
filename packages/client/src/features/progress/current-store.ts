/** The current user's `ProgressStore`, kept consistent with other tabs and with the server. */
import type { User } from '@evr/protocol';
import { QueryObserver } from '@tanstack/react-query';
import {
  ensureSession,
  getSession,
  getSite,
  queryClient,
  sendRequest,
  subscribeToSession,
} from '../../api/index.ts';
import { readPreference, writePreference } from '../../base/browser/preferences.ts';
import { createStore, type Store } from '../../base/browser/store.ts';
import { markAsPlayed } from '../learn/index.ts';
import { ProgressDatabase } from './database.ts';
import { getCurrentOwner, getOwner } from './owner.ts';
import { ProgressStore } from './progress-store.ts';
import { syncProgress, type SendSyncRequest } from './sync.ts';

/** Records that are added together, such as a match and its stars, share a request. */
const SYNC_DEBOUNCE_MS = 300;
const SYNC_RETRY_MS = 30_000;

const database = new ProgressDatabase();
const getCursorKey = (userId: string): string => `progressCursor.${userId}`;

/** Creates a guest for a visitor who has progress but no session. Resolves to the next cursor. */
async function syncStore(store: ProgressStore): Promise<number> {
  await store.loaded;
  if (!getSession() && (store.getPendingRows().length === 0 || getSite().membersOnly)) return 0;
  const { token, user } = await ensureSession();
  function assertSameUser(): void {
    if (getCurrentStore().get() !== store || getSession()?.user.id !== user.id)
      throw new Error(`Progress sync stopped: user ${user.id} is no longer the current user`);
  }
  const sendSyncRequest: SendSyncRequest = async (body) => {
    assertSameUser();
    const response = await sendRequest('POST /progress', { body }, { token });
    assertSameUser();
    if (response.count > 0) markAsPlayed();
    return response;
  };
  const cursor = await syncProgress(store, sendSyncRequest, readPreference(getCursorKey(user.id), 0));
  writePreference(getCursorKey(user.id), cursor);
  return cursor;
}

/** The query cache runs the sync again on focus, on reconnection and on a general invalidation. */
const syncObserver = new QueryObserver(queryClient, {
  queryKey: ['POST /progress'],
  queryFn: () => syncStore(getCurrentStore().get()),
  retry: false,
  refetchInterval: ({ state }) => state.error !== null && SYNC_RETRY_MS,
});

/** The state of the latest sync. */
export const syncResult = createStore(syncObserver.getCurrentResult());

/** Syncs now, and resolves to the number of records that the server does not have afterwards. */
export async function flushProgress(): Promise<number> {
  const store = getCurrentStore().get();
  await syncObserver.refetch({ cancelRefetch: false });
  return store.countUnsyncedRows();
}

let debounceTimer: ReturnType<typeof setTimeout> | undefined;

export function scheduleSync(): void {
  clearTimeout(debounceTimer);
  debounceTimer = setTimeout(() => void flushProgress(), SYNC_DEBOUNCE_MS);
}

function startSync(): Store<ProgressStore> {
  const channel = new BroadcastChannel('evr.progress');
  const createProgressStore = (): ProgressStore =>
    new ProgressStore(getCurrentOwner(), database, () => channel.postMessage(null));
  const store = createStore(createProgressStore());
  channel.addEventListener('message', () => void store.get().loadRows());

  let userId = getSession()?.user.id;
  subscribeToSession(() => {
    const [previousId, isSameOwner] = [userId, getCurrentOwner() === store.get().owner];
    userId = getSession()?.user.id;
    if (isSameOwner && userId === previousId) return;
    // A visitor who becomes a guest keeps the store, whose rows may exist only in memory.
    if (!isSameOwner || previousId) store.set(createProgressStore());
    void queryClient.resetQueries({ queryKey: syncObserver.options.queryKey });
  });
  queueMicrotask(() => syncObserver.subscribe(syncResult.set));
  return store;
}

let currentStore: Store<ProgressStore> | undefined;

/** The first call starts syncing. */
export const getCurrentStore = (): Store<ProgressStore> => (currentStore ??= startSync());

/** Removes a deleted user's progress from this device. */
export async function eraseProgress(user: User): Promise<void> {
  writePreference(getCursorKey(user.id), null);
  // If IndexedDB is blocked, it holds no rows.
  await database
    .readRows(getOwner(user))
    .then((rows) => database.deleteRows(rows))
    .catch(() => undefined);
}
