import { getTranslator, LANGUAGES } from '@evr/i18n/node';
import { describeEvent, describeOption } from './describe.ts';
import { addSeating } from './sides.ts';
import { describeResult } from './verdict.ts';
import { ENDING_CAUSES } from '@evr/protocol';

const createSeatedTranslator = (language, you, empire, rebels) =>
  addSeating(getTranslator(language), { you, names: { empire, rebels } });

test.each([
  ['en', 'empire', 'Ann', 'Lars', 'Lars left, so you won the match.'],
  ['en', 'rebels', 'Ann', 'Lars', 'You left, so Ann won the match.'],
  ['en', 'rebels', 'Empire', 'You', 'You left, so the Empire won the match.'],
  ['en', null, 'Ann', 'Lars', 'Lars left, so Ann won the match.'],
  ['en', null, 'Bot', 'Bot', 'The Rebels left, so the Empire won the match.'],
  ['en', 'empire', 'Empire', 'Rebels', 'The Rebels left, so the Empire won the match.'],
  ['sv', 'empire', 'Ann', 'Lars', 'Lars lämnade matchen, så du vann.'],
])('in %s, the seat %s at the table of %s and %s reads "%s"', (language, you, empire, rebels, text) => {
  const t = createSeatedTranslator(language, you, empire, rebels);
  expect(describeResult(t, { winner: 'empire', reason: 'abandon' })).toBe(text);
});

test.each([
  ['en', ['Your deck', 'Lars’ deck', 'Your Yoda was exhausted.', 'Lars searched their own deck.']],
  ['sv', ['Din lek', 'Lars lek', 'Ditt kort Yoda utmattades.', 'Lars sökte igenom sin lek.']],
])('what is whose follows the grammar of %s', (language, texts) => {
  const t = createSeatedTranslator(language, 'rebels', 'Lars', 'Ann');
  expect([
    describeOption(t, 'rebels'),
    describeOption(t, 'empire'),
    describeEvent(t, { type: 'exhausted', side: 'rebels', card: 'yoda' }),
    describeEvent(t, { type: 'searched', side: 'empire', by: 'empire', depth: 'all' }),
  ]).toEqual(texts);
});

test.each(LANGUAGES)(
  'in %s, every early ending names who it was, and each cause reads differently',
  (language) => {
    const texts = ENDING_CAUSES.map((cause) => {
      const seating = {
        you: 'empire',
        names: { empire: 'Ada', rebels: 'Bo' },
        endedBy: { cause, sides: ['rebels'] },
      };
      return describeResult(addSeating(getTranslator(language), seating), {
        winner: null,
        reason: 'abort',
      });
    });
    // No player causes a restore.
    expect(ENDING_CAUSES.filter((_, index) => !texts[index].includes('Bo '))).toEqual(['restored']);
    expect(new Set(texts).size).toBe(ENDING_CAUSES.length);
  },
);
