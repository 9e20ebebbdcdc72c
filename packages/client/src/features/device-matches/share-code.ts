/** Encodes a complete match for a URL fragment, so that sharing it needs no server. */
import { fromBase64any, toBase64url } from '@exodus/bytes/base64.js';
import type { LocalMatch } from './match.ts';
import { isPackedMatch, packMatch, unpackMatch } from './packed-match.ts';

/** A match with a custom start position encodes to about 4,000 characters. */
const MAX_SHARE_CODE_LENGTH = 20_000;

export function encodeShareCode(match: LocalMatch): string {
  const { start, ...packed } = packMatch(match);
  // `start.past` is dropped, because it would make the URL too long to send.
  const text = JSON.stringify({ ...packed, start: start && { state: start.state, past: [] } });
  return toBase64url(new TextEncoder().encode(text));
}

/** Returns null if `code` is truncated or is not a valid match. */
export function decodeShareCode(code: string): LocalMatch | null {
  if (code.length > MAX_SHARE_CODE_LENGTH) return null;
  try {
    const packed: unknown = JSON.parse(new TextDecoder().decode(fromBase64any(code)));
    return isPackedMatch(packed) ? unpackMatch(packed) : null;
  } catch {
    return null;
  }
}
