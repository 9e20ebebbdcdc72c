/** The current owner's unfinished matches on this device. Each is saved after every move and shared between tabs. */
import { readStorageItem, writeStorageItem } from '../../base/browser/storage.ts';
import { createStore } from '../../base/browser/store.ts';
import { subscribeToSession } from '../../api/index.ts';
import { markAsPlayed } from '../learn/index.ts';
import { getCurrentOwner, GUEST_OWNER } from '../progress/index.ts';
import { archiveMatch } from './finished-matches.ts';
import { decodeMatch, encodeMatch, type DecodeFailure } from './serialization.ts';
import { startMatch, type LocalMatch, type MatchSetup, type StartPosition } from './match.ts';
import { claimSavedMatches, isInProgress, KEY_PREFIX, listOwnKeys } from './storage.ts';

export interface SavedMatches {
  /** Keyed by match id. A finished match remains until the page is reloaded. */
  readonly matches: ReadonlyMap<string, LocalMatch>;
  /** Storage keys of entries that fail to decode. These entries are not modified. */
  readonly unreadable: ReadonlyMap<string, DecodeFailure>;
  /** Whether the last localStorage write failed, so that a reload would lose moves. */
  readonly unsaved: boolean;
}

export const savedMatches = createStore<SavedMatches>({
  matches: new Map(),
  unreadable: new Map(),
  unsaved: false,
});

function cacheMatch(match: LocalMatch, unsaved = savedMatches.get().unsaved): void {
  const current = savedMatches.get();
  savedMatches.set({ ...current, matches: new Map(current.matches).set(match.id, match), unsaved });
}

/** Removes the localStorage entry only after `archiveMatch` succeeds. Otherwise the next page load retries. */
function archiveIfFinished(match: LocalMatch): void {
  if (!match.state.result) return;
  archiveMatch(match).then((stored) => stored && writeStorageItem(KEY_PREFIX + match.id, null), console.warn);
}

function saveMatch(match: LocalMatch): void {
  cacheMatch(match, !writeStorageItem(KEY_PREFIX + match.id, encodeMatch(match, getCurrentOwner())));
  archiveIfFinished(match);
}

/** Starts a match and returns its id. Deletes earlier matches in which no player has moved. */
export function createMatch(setup: MatchSetup, position?: StartPosition): string {
  for (const old of savedMatches.get().matches.values()) {
    if (!old.state.result && !isInProgress(old)) writeStorageItem(KEY_PREFIX + old.id, null);
  }
  const match = startMatch(setup, position);
  saveMatch(match);
  return match.id;
}

export function updateMatch(id: string, transformMatch: (match: LocalMatch) => LocalMatch): void {
  const match = savedMatches.get().matches.get(id);
  if (!match) return;
  const changed = transformMatch(match);
  if (changed !== match) saveMatch(changed);
  if (isInProgress(changed)) markAsPlayed();
}

function loadEntry(key: string): LocalMatch | null {
  const decoded = decodeMatch(readStorageItem(key) ?? '');
  if (typeof decoded !== 'string') {
    cacheMatch(decoded);
    return decoded;
  }
  const current = savedMatches.get();
  savedMatches.set({ ...current, unreadable: new Map(current.unreadable).set(key, decoded) });
  return null;
}

export function discardDamagedEntries(): void {
  const current = savedMatches.get();
  for (const [key, reason] of current.unreadable) if (reason === 'damaged') writeStorageItem(key, null);
  savedMatches.set({
    ...current,
    unreadable: new Map([...current.unreadable].filter(([, reason]) => reason !== 'damaged')),
  });
}

function loadEntries(): void {
  claimSavedMatches();
  for (const key of listOwnKeys()) {
    const match = loadEntry(key);
    if (match) archiveIfFinished(match);
  }
}

let owner = getCurrentOwner();
loadEntries();

subscribeToSession(() => {
  if (getCurrentOwner() === owner) return;
  // A guest's matches pass to the account. An account's matches are hidden until it signs in again.
  if (owner !== GUEST_OWNER) savedMatches.set({ matches: new Map(), unreadable: new Map(), unsaved: false });
  owner = getCurrentOwner();
  loadEntries();
});

globalThis.addEventListener?.('storage', ({ key }) => {
  if (key?.startsWith(KEY_PREFIX) && listOwnKeys().includes(key)) loadEntry(key);
});
