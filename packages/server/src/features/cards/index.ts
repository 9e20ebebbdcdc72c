import { ASSAULT_BONUS, CARDS, EVENT_CARDS, getCardValue, STRATEGIES } from '@evr/game';
import { getTranslator } from '@evr/i18n/node';
import type { OperationResponse } from '@evr/protocol';
import { defineRoute } from '../../platform/route.ts';
import type { Feature } from '../feature.ts';

function createCatalogue(): OperationResponse<'GET /cards'> {
  const t = getTranslator('en');
  const getText = (key: string): string => t(key as Parameters<typeof t>[0]);
  const describeCard = (prefix: string): { name: string; text: string } => ({
    name: getText(`${prefix}.name`),
    text: getText(`${prefix}.text`),
  });
  return {
    cards: CARDS.map(({ id, side, kind, value }) => {
      const { name, text } = describeCard(`power.${kind === 'character' ? id : kind}`);
      const fullName = kind === 'character' ? name : t('card.regular', { kind: name, value });
      return { id, side, kind, value, exhaustedValue: getCardValue(id, true), name: fullName, text };
    }),
    events: EVENT_CARDS.map(({ id, objective, capacity, vp, influence }) => ({
      id,
      objective,
      capacity,
      vp,
      influence,
      ...describeCard(`event.${id}`),
    })),
    strategies: STRATEGIES.map((id) => ({
      id,
      bonus: id === 'assault' ? ASSAULT_BONUS : 0,
      ...describeCard(`strategy.${id}`),
    })),
  };
}

/** The card catalogue, for programs that play. */
export const createCardsFeature = (): Feature => ({
  name: 'cards',
  routes: [defineRoute('GET /cards', createCatalogue)],
});
