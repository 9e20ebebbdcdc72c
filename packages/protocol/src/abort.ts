import type { PublicTable } from '@evr/game';
import type { MatchFacts } from './matches.ts';

/** True from the first Clash on. Until then either player may abort the match. */
export const hasReachedClash = ({ rounds, phase }: PublicTable): boolean =>
  rounds.length > 0 || phase === 'clash';

/** Whether the match can still end without a result. `table` is the game state or a view, and null while it is open. */
export const canAbort = (
  { policy, restored = false }: Pick<MatchFacts, 'policy' | 'restored'>,
  table: PublicTable | null,
): boolean => !table || restored || (policy.abort && !hasReachedClash(table));
