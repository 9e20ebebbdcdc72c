import { getFlaggedLoss, isPlan, type Finding, type Reason } from '@evr/bots/coach';
import type { Side } from '@evr/game';
import { getCardName, getStrategyName } from '../../base/cards/names.ts';
import type { Translate } from '../../base/i18n/useT.ts';

const MAX_SENTENCES = 2;

export function formatReason(t: Translate, reason: Reason): string {
  const names = {
    ...('card' in reason && { card: getCardName(t, reason.card) }),
    ...('outOf' in reason && { all: String(reason.count === reason.outOf) }),
    ...('strategy' in reason && { strategy: getStrategyName(t, reason.strategy) }),
    ...(reason.kind === 'team' && {
      better: getCardName(t, reason.better),
      played: getCardName(t, reason.played),
    }),
  };
  return t(`coach.reason.${reason.kind}`, { ...reason, ...names });
}

/** Maps the step of each mistake by `sides` to its explanation. Sentences used for an earlier mistake are omitted. */
export function formatReasonsByStep(
  t: Translate,
  findings: readonly Finding[],
  sides: readonly Side[],
): Map<number, string> {
  const [texts, usedSentences] = [new Map<number, string>(), new Set<string>()];
  for (const { step, advice } of findings.filter((finding) => getFlaggedLoss(finding, sides) > 0)) {
    const reasons = advice?.reasons ?? [];
    const all = reasons.map((reason) => formatReason(t, reason));
    const unused = reasons
      // Advice to go over the objective always keeps its plan.
      .filter((reason) => isPlan(reason) || !usedSentences.has(formatReason(t, reason)))
      // The `later` reason is the least specific, so it is used only if no other reason precedes it.
      .filter(({ kind }, index) => kind !== 'later' || index === 0)
      .slice(0, MAX_SENTENCES)
      .map((reason) => formatReason(t, reason));
    for (const sentence of unused) usedSentences.add(sentence);
    texts.set(step, unused.join(' ') || t('coach.again', { move: step, reason: all[0] ?? '' }));
  }
  return texts;
}
