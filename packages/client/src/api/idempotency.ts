/** Gives every attempt of one write the same `Idempotency-Key`, so that the server performs it once. */

/** After this time, the same request is taken for a new action. */
const KEY_TTL_MS = 10 * 60_000;

/** By URL: the last write that has no definite response yet. Another write to that URL replaces it. */
const unresolvedWrites = new Map<string, { fingerprint: string; key: string; expiresAt: number }>();

// `crypto.randomUUID` does not exist on plain HTTP.
const createKey = (): string => crypto.getRandomValues(new Uint32Array(5)).join('-').padEnd(16, '0');

/** `fingerprint` identifies the method, token and body. */
export function getIdempotencyKey(url: string, fingerprint: string): string {
  const previous = unresolvedWrites.get(url);
  const isRepeat = previous?.fingerprint === fingerprint && previous.expiresAt > Date.now();
  const key = isRepeat ? previous.key : createKey();
  unresolvedWrites.set(url, { fingerprint, key, expiresAt: Date.now() + KEY_TTL_MS });
  return key;
}

export function releaseIdempotencyKey(url: string, key: string): void {
  if (unresolvedWrites.get(url)?.key === key) unresolvedWrites.delete(url);
}
