import { formatList } from '@evr/i18n';
import { getStrategyHand, SIDES, type CardInPlay, type Side, type View } from '@evr/game';
import { getCardName, getStrategyName } from '../../base/cards/names.ts';
import type { Translate } from '../../base/i18n/useT.ts';
import { getFaceName, getFaceText } from './face.ts';
import { getSideWords } from './sides.ts';
import { describeResult } from './verdict.ts';

export const describeCard = (t: Translate, { id, value, exhausted }: CardInPlay): string =>
  t(exhausted ? 'table.card.exhausted' : 'table.card.ready', { card: getCardName(t, id), value });

export const describePhase = (t: Translate, { phase, round }: View): string =>
  t(`table.phase.${phase}`, { round });

function describeSide(t: Translate, view: View, side: Side): string {
  const owner = view.sides[side];
  const { vp, influence, total, inPlay, deckCount, strategy, knownTop } = owner;
  const hand = getStrategyHand(owner).map((id) => getStrategyName(t, id));
  return [
    t('table.summary.side', { ...getSideWords(t, side), vp, influence, total, deck: deckCount }),
    view.event && total > view.event.objective && t('table.summary.over'),
    view.balance === side && t('table.summary.balance'),
    inPlay.length > 0 &&
      t('table.summary.cards', { cards: inPlay.map((card) => describeCard(t, card)).join('; ') }),
    strategy && t('table.summary.strategy', { strategy: getStrategyName(t, strategy) }),
    !strategy && hand.length > 0 && t('table.summary.hand', { strategies: formatList(t, hand) }),
    knownTop && t('table.summary.top', { card: getCardName(t, knownTop) }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A text summary of the table, as paragraphs. */
export function describeTable(t: Translate, view: View): string[] {
  const event = view.event && ({ kind: 'event', id: view.event.id } as const);
  return [
    `${describePhase(t, view)}.`,
    ...(event ? [`${getFaceName(t, event)}. ${getFaceText(t, event)}`] : []),
    ...SIDES.map((side) => describeSide(t, view, side)),
    ...view.waitingFor.map((side) => t('table.summary.waiting', getSideWords(t, side))),
    ...(view.passed ? [t('table.status.passEnds')] : []),
    ...(view.result ? [describeResult(t, view.result)] : []),
  ];
}

/** Both totals and the objective, for an overlay that covers the gauge. Null outside the Clash. */
export function describeStandings(t: Translate, { phase, event, sides }: View): string | null {
  if (phase !== 'clash' || !event) return null;
  const totals = SIDES.map((side) => `${getSideWords(t, side).side} ${sides[side].total}`);
  return [...totals, t('table.rounds.objective', { objective: event.objective })].join(' · ');
}
