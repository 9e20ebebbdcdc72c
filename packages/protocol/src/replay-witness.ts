/** Hashes that a client records during a match. This file does not import zod, to keep it out of the match page. */
import type { BySide, Side } from '@evr/game';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** A hash of what one viewer was sent for one version: its events, or the whole view. */
export interface WitnessNote {
  readonly of: 'events' | 'view';
  readonly version: number;
  readonly viewer: Side | 'spectator';
  readonly digest: string;
}

export interface Witness {
  /** The first commitment received from the server. */
  readonly commitment?: string;
  readonly entropy?: Readonly<Partial<BySide<string>>>;
  readonly sightings?: readonly WitnessNote[];
}

/** JSON with sorted keys, so that equal values give equal text. */
export const toCanonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_key, part: unknown) =>
    part === null || typeof part !== 'object' || Array.isArray(part)
      ? part
      : Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))),
  );

/** SHA-256 truncated to 128 bits: infeasible to forge, and small enough to store for every move. */
export const computeDigest = (value: unknown): string =>
  bytesToHex(sha256(utf8ToBytes(toCanonicalJson(value))).subarray(0, 16));
