/** Serialization of an unfinished match: every step with its events, and a state snapshot to resume from. */
import { findRules, type RecordedEvent } from '@evr/game';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { collapseSteps, type LocalMatch, type MatchSetup } from './match.ts';
import type { Envelope } from './storage.ts';

/** Increment when `LocalMatch` or `GameState` changes shape, and migrate older versions in `decodeMatch`. */
const FORMAT_VERSION = 2;

type Format1Match = Omit<LocalMatch, 'setup' | 'start' | 'practice'> & {
  readonly wish: MatchSetup;
  readonly past: readonly RecordedEvent[] | null;
};

export type DecodeFailure = 'damaged' | 'newer';

const computeChecksum = (value: unknown): string => bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))));

export function encodeMatch(match: LocalMatch, owner?: string): string {
  return JSON.stringify({
    formatVersion: FORMAT_VERSION,
    checksum: computeChecksum(match),
    match,
    owner,
  } satisfies Envelope);
}

/** Format 1 did not store a custom start position, so such a match uses its latest state as `start`. */
function migrateFormat1({ wish, past, ...common }: Format1Match): LocalMatch {
  const match = { ...common, setup: wish, start: null, practice: false };
  return past ? collapseSteps({ ...match, start: { state: match.state, past } }) : match;
}

export function decodeMatch(text: string): LocalMatch | DecodeFailure {
  try {
    const { formatVersion, checksum, match: stored } = JSON.parse(text) as Envelope;
    if (formatVersion > FORMAT_VERSION) return 'newer';
    if (checksum !== computeChecksum(stored)) return 'damaged';
    const match = formatVersion === 1 ? migrateFormat1(stored as Format1Match) : (stored as LocalMatch);
    return findRules(match.rulesVersion) ? match : 'newer';
  } catch {
    return 'damaged';
  }
}
