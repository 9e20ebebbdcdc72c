import { getTranslator, LANGUAGES, readMessages } from '@evr/i18n/node';
import * as game from '@evr/game';
import { generateRandomMatches } from '../testing/matches.ts';
import { describeEvent, describeMove } from './describe.ts';
import { getChoiceKey, describePrompt } from './prompts.ts';
import { describeTable } from './summary.ts';
import { describeResult } from './verdict.ts';

const transitions = generateRandomMatches(60).flat();
const events = transitions.flatMap((transition) => [
  ...game.eventsFor(transition.events, 'open'),
  ...game.eventsFor(transition.events, 'spectator'),
]);
const deduplicate = <T>(items: readonly T[]) => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

/**
 * Matches a missing message, which renders as its key, and a missing value, which renders as nothing or `undefined`.
 */
const BROKEN_TEXT = /\b(table|choice|card|event|strategy|power)\.[a-z]|undefined|[{}]| [ .,]|^$/;

const UNDESCRIBED_EVENT_TYPES = ['turn', 'strategyAsked', 'choiceAsked', 'shuffled', 'tableCleared'];
const EVENT_TYPE_COUNT = 33;

describe.each(LANGUAGES)('in %s', (language) => {
  const messages = readMessages(language);
  const t = getTranslator(language);

  test('every type of event has whole sentences, but for those that tell nothing', () => {
    const describedTypes = new Set<string>();
    for (const event of deduplicate(events)) {
      const text = describeEvent(t, event);
      if (text === null) continue;
      expect(text).toMatch(/^\p{Lu}.*\.$/u);
      expect(text).not.toMatch(BROKEN_TEXT);
      describedTypes.add(event.type);
    }
    const types = new Set(events.map(({ type }) => type));
    expect(types.size).toBe(EVENT_TYPE_COUNT);
    expect([...types].filter((type) => !describedTypes.has(type)).sort()).toEqual(
      UNDESCRIBED_EVENT_TYPES.toSorted(),
    );
  });

  test('every move, question, table and result can be put in words', () => {
    const samples = transitions
      .slice(0, 1500)
      .flatMap(({ state }) =>
        game.getWaitingSides(state).map((side) => ({ side, view: game.viewFor(state, side) })),
      );
    const texts = [
      ...deduplicate(samples.flatMap(({ view, side }) => game.legalMoves(view, side))).map((move) =>
        describeMove(t, move),
      ),
      ...samples.flatMap(({ view, side }) => [describePrompt(t, view, side), ...describeTable(t, view)]),
      ...game.RESULT_REASONS.flatMap((reason) =>
        [...game.SIDES, null].map((winner) => describeResult(t, { winner, reason })),
      ),
    ];
    expect(texts.filter((text) => BROKEN_TEXT.test(text))).toEqual([]);
  });

  test('every choice in the game has a text, and an unknown one falls back on its zone', () => {
    const keys = [...game.EFFECTS].flatMap(([source, { prompts = {} }]) =>
      Object.entries(prompts).flatMap(([prompt, { zone }]) => [
        getChoiceKey({ source, prompt, zone }),
        getChoiceKey({ source: 'new', prompt, zone }),
      ]),
    );
    expect(new Set(keys)).toEqual(new Set(Object.keys(messages).filter((key) => key.startsWith('choice.'))));
  });
});

const t = getTranslator('en');

test.each<[game.Side | null, game.RoundReason, boolean, number, number, string]>([
  [
    'empire',
    'higher',
    false,
    9,
    7,
    'The Empire came closest to 9, with 9 against 7. The Empire won the round and 1 point.',
  ],
  [
    'rebels',
    'higher',
    true,
    9,
    7,
    'The Empire came closest to 9, with 9 against 7. Deception reverses the result. The Rebels won the round and 1 point.',
  ],
  [
    'empire',
    'tie',
    true,
    7,
    7,
    'Both reached 7, and the Rebels held the balance token. Deception reverses the result. The Empire won the round and 1 point.',
  ],
  [
    'empire',
    'over',
    false,
    2,
    10,
    'The Rebels went over the objective of 9, with 10. The Empire won the round and 1 point.',
  ],
  [null, 'bothOver', false, 11, 10, 'Both went over the objective of 9. Nobody won the event.'],
])('a round won by %s as %s says why', (winner, reason, deceived, empire, rebels, text) => {
  const strategies = { empire: 'support', rebels: deceived ? 'deception' : 'support' } as const;
  const result = { event: 'control-of-endor', winner, totals: { empire, rebels }, strategies };
  expect(describeEvent(t, { type: 'roundDecided', result, reason, deceived })).toBe(text);
});
