/** Each side's standing at each stage of Dominance. */
import { getEventCard, type Side } from '@evr/game';
import type { Decision } from '../playback/steps.ts';
import type { Showdown } from '../playback/queue.ts';
import { getLeader } from '../text/verdict.ts';

export type Standing = 'open' | 'ahead' | 'behind' | 'won' | 'lost';

/** In the `compare` stage the leader is the side that would win without Deception. */
export function getStanding({ stage, decision }: Showdown, side: Side): Standing {
  if (!decision || stage === 'assault') return 'open';
  const leader = stage === 'compare' ? getLeader(decision) : decision.result.winner;
  if (stage === 'award') return leader === side ? 'won' : 'lost';
  return leader === side ? 'ahead' : 'behind';
}

export const isOverObjective = ({ result }: Decision, side: Side): boolean =>
  result.totals[side] > getEventCard(result.event).objective;

/**
 * `stolen` if a Deception reversed the result in favour of the side that played it, `backfired` if against it, and
 * otherwise null.
 */
export function getDeceptionOutcome({
  deceived,
  result: { winner, strategies },
}: Decision): 'stolen' | 'backfired' | null {
  if (!deceived || !winner) return null;
  return strategies[winner] === 'deception' ? 'stolen' : 'backfired';
}
