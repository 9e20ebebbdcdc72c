/** localStorage entries of unfinished matches. The home page reads them here without loading the rules. */
import { listStorageKeys, readStorageItem, writeStorageItem } from '../../base/browser/storage.ts';
import { markAsPlayed } from '../learn/index.ts';
import { getCurrentOwner, GUEST_OWNER } from '../progress/index.ts';
import type { LocalMatch } from './match.ts';

export const KEY_PREFIX = 'evr.match.';
/** Release 1.0 stored a single match, under this key. */
export const RELEASE_1_KEY = 'evr.localMatch';
/** The checksum of a `RELEASE_1_KEY` entry that an earlier release copied but did not remove. */
export const IMPORTED_KEY = 'evr.importedMatch';

/** The fields that every format of a saved match has. */
export type MatchOutline = Pick<LocalMatch, 'id' | 'changedAt' | 'bot' | 'state'>;

export interface Envelope {
  readonly formatVersion: number;
  readonly checksum: string;
  readonly match: MatchOutline;
  /** The id of the only account that can open the match. Absent or `GUEST_OWNER` for a guest's match. */
  readonly owner?: string;
}

/** Whether a human has moved in the match and it has no result. */
export const isInProgress = ({ state, bot }: MatchOutline): boolean =>
  !state.result &&
  (state.round > 0 || Object.entries(state.sides).some(([side, { picked }]) => side !== bot?.side && picked));

export const compareNewestFirst = (a: MatchOutline, b: MatchOutline): number =>
  b.changedAt.localeCompare(a.changedAt);

/** Returns null if there is no entry or it is not JSON. The fields are not validated. */
function readEnvelope(key: string): Partial<Envelope> | null {
  try {
    return JSON.parse(readStorageItem(key) ?? '') as Partial<Envelope> | null;
  } catch {
    return null;
  }
}

/** Moves the `RELEASE_1_KEY` entry under `KEY_PREFIX`, unless its match has been copied there before. */
function importRelease1Match(): void {
  const text = readStorageItem(RELEASE_1_KEY);
  if (text === null) return;
  const { checksum, match } = readEnvelope(RELEASE_1_KEY) ?? {};
  const key = KEY_PREFIX + (match?.id ?? 'release-1');
  const isImported =
    checksum === readStorageItem(IMPORTED_KEY) ||
    (readEnvelope(key)?.match?.changedAt ?? '') > (match?.changedAt ?? '');
  // Removed first, so that the move also succeeds when localStorage is full.
  writeStorageItem(RELEASE_1_KEY, null);
  writeStorageItem(IMPORTED_KEY, null);
  if (!isImported && !writeStorageItem(key, text)) writeStorageItem(RELEASE_1_KEY, text);
  markAsPlayed();
}

/** Imports release 1.0's match, and transfers the guest's matches to the signed-in account, if there is one. */
export function claimSavedMatches(): void {
  importRelease1Match();
  const owner = getCurrentOwner();
  if (owner === GUEST_OWNER) return;
  for (const key of listStorageKeys(KEY_PREFIX)) {
    const envelope = readEnvelope(key);
    if (envelope?.match && !envelope.owner) writeStorageItem(key, JSON.stringify({ ...envelope, owner }));
  }
}

/** The keys of the entries that `owner` can open. */
export const listOwnKeys = (owner = getCurrentOwner()): string[] =>
  listStorageKeys(KEY_PREFIX).filter((key) => (readEnvelope(key)?.owner || owner) === owner);

export function eraseSavedMatches(owner: string): void {
  for (const key of listOwnKeys(owner)) writeStorageItem(key, null);
}

/** Returns resumable matches, newest first. A checksum is verified only when its match is opened. */
export function listMatchesInProgress(): MatchOutline[] {
  claimSavedMatches();
  return listOwnKeys()
    .flatMap((key) => {
      const match = readEnvelope(key)?.match;
      try {
        return typeof match?.changedAt === 'string' && isInProgress(match) ? [match] : [];
      } catch {
        // The entry is damaged, which the setup page reports.
        return [];
      }
    })
    .sort(compareNewestFirst);
}
