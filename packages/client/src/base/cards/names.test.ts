import { getTranslator, LANGUAGES, readMessages } from '@evr/i18n/node';
import { CARDS, EVENT_CARDS, SIDES, STRATEGIES } from '@evr/game';
import * as names from './names.ts';

describe.each(LANGUAGES)('the cards in %s', (language) => {
  const messages = readMessages(language);
  const translate = getTranslator(language);
  const t = (key, values) => {
    if (!messages[key]) throw new Error(`${key} is missing`);
    return translate(key, values);
  };
  const countDistinct = (texts) => new Set(texts).size;

  test.each(SIDES)('every card of the %s has a name of its own, and each power its own texts', (side) => {
    const ids = CARDS.filter((card) => card.side === side).map(({ id }) => id);
    expect(countDistinct(ids.map((id) => names.getCardName(t, id)))).toBe(ids.length);
    const powers = countDistinct(ids.map((id) => names.getPowerName(t, id)));
    expect(countDistinct(ids.map((id) => names.getPowerText(t, id)))).toBe(powers);
    expect(countDistinct(ids.map((id) => names.getPowerSummary(t, id)))).toBe(powers);
  });

  test('every strategy has a name, a text and a short line of its own', () => {
    for (const getText of [names.getStrategyName, names.getStrategyText, names.getStrategySummary]) {
      expect(countDistinct(STRATEGIES.map((id) => getText(t, id)))).toBe(STRATEGIES.length);
    }
  });

  test('every event has a name of its own, and names an effect exactly when it has one', () => {
    expect(countDistinct(EVENT_CARDS.map(({ id }) => names.getEventName(t, id)))).toBe(EVENT_CARDS.length);
    const plain = names.getEventText(t, 'battle-of-hoth');
    for (const { id, bans, after, nextPick } of EVENT_CARDS) {
      expect([id, names.getEventText(t, id) !== plain]).toEqual([id, Boolean(bans ?? after ?? nextPick)]);
    }
  });

  test('the source of a choice is named whatever it is', () => {
    expect(['recon', 'luke', 'support', 'diversion'].map((id) => names.getSourceName(t, id))).toEqual([
      messages['power.recon.name'],
      messages['card.luke.name'],
      messages['strategy.support.name'],
      messages['event.diversion.name'],
    ]);
  });
});
