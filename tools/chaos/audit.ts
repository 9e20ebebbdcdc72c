import { isSameMove, type Move } from '@evr/game';
import type { PlayedMatch } from './client-history.ts';
import { ORDERED_KEY_PREFIX } from '../../packages/server/src/features/orders/index.ts';

export interface StoredMatch {
  status: string;
  version: number;
  /** Whether its moves have been compressed. */
  archived: boolean;
  entries: { version: number; side: string | null; move: Move | null; key: string | null }[];
}

export interface AuditResult {
  acknowledged: number;
  /** Moves that were acknowledged but not stored unchanged at or before the acknowledged version. */
  lost: number;
  /** Moves stored more than once, or stored although rejected or never sent. */
  doubled: number;
  /** The match is unfinished, not archived, or has a gap in its versions. */
  stuck: boolean;
}

const isComplete = ({ status, version, archived, entries }: StoredMatch): boolean =>
  status === 'finished' &&
  archived &&
  entries.length === version &&
  entries.every((entry, index) => entry.version === index + 1);

/** Compares a stored match with the acknowledgements that its players received. */
export function auditStoredMatch(
  { acknowledged, unanswered, ended, hasOrders }: PlayedMatch,
  stored?: StoredMatch,
): AuditResult {
  const found = new Set<string>();
  const seen = new Set<string>();
  let doubled = 0;
  for (const entry of stored?.entries ?? []) {
    const { version, side, move } = entry;
    if (move === null || (hasOrders && entry.key?.startsWith(ORDERED_KEY_PREFIX))) continue;
    const key = entry.key ?? '';
    const sent = acknowledged.get(key);
    if (seen.has(key) || (!sent && !unanswered.has(key))) doubled++;
    seen.add(key);
    if (sent?.side === side && version <= sent.storedBy && isSameMove(sent.move, move)) found.add(key);
  }
  return {
    acknowledged: acknowledged.size,
    lost: acknowledged.size - found.size,
    doubled,
    stuck: !ended || !stored || !isComplete(stored),
  };
}
