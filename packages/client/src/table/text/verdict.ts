import { getEventCard, getOpponent, type Result, type Side } from '@evr/game';
import type { Ending } from '@evr/protocol';
import type { Translate } from '../../base/i18n/useT.ts';
import type { Decision } from '../playback/steps.ts';
import { getRoleWords, getSideWords, type SeatedTranslate } from './sides.ts';

/** The side that would have won the round without Deception. */
export function getLeader({ result: { winner }, deceived }: Decision): Side | null {
  return winner && deceived ? getOpponent(winner) : winner;
}

export function describeTotals(t: Translate, decision: Decision): string {
  const { totals, event } = decision.result;
  const { objective } = getEventCard(event);
  const leader = getLeader(decision);
  if (!leader) return t('table.why.bothOver', { objective });
  const other = getOpponent(leader);
  const subject = decision.reason === 'over' ? other : leader;
  const numbers = { objective, total: totals[subject], other: totals[getOpponent(subject)] };
  return t(`table.why.${decision.reason}`, { ...getSideWords(t, subject), ...numbers });
}

export function describeVerdictReason(t: Translate, decision: Decision): string {
  const totals = describeTotals(t, decision);
  return decision.deceived ? `${totals} ${t('table.why.deceived')}` : totals;
}

function describeCause(t: Translate, { cause, sides: [side, other] }: Ending): string {
  if (cause === 'restored') return t('ending.restored');
  if (!side) return t('ending.byOrganiser');
  if (other) return t(`ending.both.${cause === 'time' || cause === 'noShow' ? cause : 'other'}`);
  return t(`ending.cause.${cause}`, getSideWords(t, side));
}

export function describeResult(t: SeatedTranslate, { winner, reason }: Result): string {
  const endedBy = t.seating?.endedBy;
  // The organiser decides such a table, so the match's lack of a winner says nothing about it.
  if (endedBy?.cause === 'cancelled' && endedBy.sides.length === 0) return t('ending.byOrganiser');
  // For these causes the message of `reason` already states the cause, so no separate sentence is added.
  if (endedBy && !(winner && ['resigned', 'time', 'absent'].includes(endedBy.cause)))
    return `${describeCause(t, endedBy)} ${winner ? t('ending.winner', getSideWords(t, winner)) : t('ending.noWinner')}`;
  if (!winner) return t(reason === 'abort' ? 'table.result.abort' : 'table.result.none');
  return t(`table.result.${reason}`, {
    ...getSideWords(t, winner),
    ...getRoleWords(t, 'loser', getOpponent(winner)),
  });
}
