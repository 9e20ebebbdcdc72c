/** Formats the solver's results as localised text. */
import type { Explanation, GradedMove } from '@evr/bots/puzzles';
import { getCardName } from '../../../base/cards/names.ts';
import type { Translate } from '../../../base/i18n/useT.ts';
import { describeMove } from '../../../table/text/describe.ts';
import { describeVerdictReason } from '../../../table/text/verdict.ts';

const EPSILON = 1e-6;

/** A range is rounded outwards, so that it contains the exact bounds. */
export function formatProbability(
  t: Translate,
  { lowerBound, upperBound }: Pick<GradedMove, 'lowerBound' | 'upperBound'>,
): string {
  if (upperBound - lowerBound < EPSILON) return t('why.chance', { chance: Math.round(100 * lowerBound) });
  const [low, high] = [Math.floor(100 * lowerBound + EPSILON), Math.ceil(100 * upperBound - EPSILON)];
  if (low === 0 && high < 100) return t('why.chance.atMost', { high });
  return high === 100 && low > 0 ? t('why.chance.atLeast', { low }) : t('why.chance.between', { low, high });
}

export function formatExplanation(t: Translate, explanation: Explanation): string {
  switch (explanation.kind) {
    case 'draw':
      return t('why.draw', explanation);
    case 'knownCard':
      return t('why.draw.known', { card: getCardName(t, explanation.card) });
    case 'verdict':
      return t('why.ends', { verdict: describeVerdictReason(t, explanation.verdict) });
    case 'reply':
      return t('why.reply', { moves: explanation.moves.map((move) => describeMove(t, move)).join(' › ') });
    case 'comparison':
      return t('why.comparison', { best: formatProbability(t, explanation.best) });
  }
}
