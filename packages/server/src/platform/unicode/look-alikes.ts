/**
 * Detects visually similar names with the confusables table of Unicode 17 (UTS #39; © Unicode, Inc., Unicode License
 * v3), which `tools/unicode` exports from ICU 78. A new table needs a migration that recomputes `usernames.key`.
 */
import { createHash } from 'node:crypto';
import { foldUsername, getUsernameKey } from '@evr/protocol';
import confusables from './confusables.json' with { type: 'json' };

const PROTOTYPES: Readonly<Record<string, string>> = confusables;

/** Excludes the letters that the protocol's username key maps itself. Stored keys depend on this exclusion. */
const BEYOND_BASIC_LATIN = /[^A-Za-z0-9À-ÖØ-öø-ĩĮįŁ-ňŐ-ž ._-]/gu;

/** Replaces each character with its UTS #39 prototype: the Cyrillic "Вера" gives "Bepa". */
export const computeSkeleton = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(BEYOND_BASIC_LATIN, (letter) =>
      [...letter.normalize('NFD')]
        // Combining accents are skipped, because the table maps some to marks of other scripts, which the key does
        // not strip.
        .map((part) => (/[\u0300-\u036f]/.test(part) ? part : (PROTOTYPES[part] ?? part)))
        .join(''),
    )
    .normalize('NFC');

export const computeLookAlikeKey = (name: string): string => getUsernameKey(computeSkeleton(name));

/**
 * Hashes the look-alike keys of the name and of its case-folded form, which can differ outside the Latin script. Each
 * is also hashed without its separators, so that holding "BigIdiot" holds "Big Idiot" and the reverse.
 */
export function computeNameHashes(name: string): string[] {
  const keys = [name, foldUsername(name)].map(computeLookAlikeKey);
  const bareKeys = keys.map((key) => key.replace(/[^\p{L}\p{M}\p{N}]/gu, ''));
  return [...new Set([...keys, ...bareKeys])].map((key) => createHash('sha256').update(key).digest('hex'));
}
