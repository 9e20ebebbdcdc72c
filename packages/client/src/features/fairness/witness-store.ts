/** Stores the witnesses of recent matches in localStorage, or in memory if the write fails. */
import type { Witness } from '@evr/protocol';

const PREFIX = 'evr.witness.';
/** A typical witness is about 12 KB. */
export const MAX_STORED_WITNESSES = 40;

interface StoredWitness {
  readonly at: number;
  readonly witness: Witness;
}

const unsaved = new Map<string, Witness>();

function readStoredWitness(key: string): StoredWitness | null {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? 'null') as StoredWitness | null;
    return stored?.witness && Array.isArray(stored.witness.sightings ?? []) ? stored : null;
  } catch {
    return null;
  }
}

/** Evicts spectated matches first, so that spectating never evicts a played match. */
function evictOldWitnesses(): void {
  const entries = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '')
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => {
      const stored = readStoredWitness(key);
      return { key, played: stored?.witness.entropy ? 1 : 0, at: stored?.at ?? 0 };
    })
    .sort((a, b) => b.played - a.played || b.at - a.at);
  for (const { key } of entries.slice(MAX_STORED_WITNESSES - 1)) localStorage.removeItem(key);
}

export const loadWitness = (matchId: string): Witness | null =>
  unsaved.get(matchId) ?? readStoredWitness(PREFIX + matchId)?.witness ?? null;

export function saveWitness(matchId: string, witness: Witness): void {
  const key = PREFIX + matchId;
  try {
    if (localStorage.getItem(key) === null) evictOldWitnesses();
    localStorage.setItem(key, JSON.stringify({ at: Date.now(), witness } satisfies StoredWitness));
    unsaved.delete(matchId);
  } catch {
    unsaved.set(matchId, witness);
  }
}
