import { BOT_LEVELS, CLOCKS, ERROR_STATUS, PHRASES, VISIBILITIES } from '@evr/protocol';
import { isLiteralElement, isSelectElement, parse } from '@formatjs/icu-messageformat-parser';
import {
  compileMessages,
  getTranslator,
  LANGUAGES,
  readMessages,
  readNamespaces,
  resolveLanguage,
} from './catalogs.ts';
import { createTranslator, matchLanguage } from './translator.ts';

const english = readMessages('en');

/** The table passes all arguments of a group together, and each language uses those that its grammar needs. */
const ARGUMENT_GROUPS = {
  // The last letter of `name`, for possessives.
  last: 'name',
  them: 'side',
  their: 'side',
  Their: 'side',
  who: 'side',
  byWho: 'by',
  loserWho: 'loser',
};

const flattenArguments = (elements) =>
  elements
    .filter((element) => !isLiteralElement(element) && element.value)
    .flatMap((element) => [
      element,
      ...Object.values(element.options ?? {}).flatMap(({ value }) => flattenArguments(value)),
    ]);
const listArguments = (message) => flattenArguments(parse(message, { ignoreTag: true }));
const getSignature = (message) =>
  [...new Set(listArguments(message).map(({ value }) => ARGUMENT_GROUPS[value] ?? value))].sort().join();

test('a missing, blank or malformed translation falls back to English', () => {
  const source = { valid: 'Pass', missing: 'Play', blank: 'Skip', malformed: 'Use' };
  const translation = { valid: 'Passa', blank: ' ', malformed: 'Använd {', obsolete: 'Gammal' };
  expect(compileMessages(source, translation)).toEqual({ ...source, valid: 'Passa' });
});

describe.each(LANGUAGES)('the messages in %s', (language) => {
  const messages = readMessages(language);
  const findKeys = (predicate) => Object.keys(messages).filter((key) => predicate(messages[key], key));

  test('are each defined in one namespace', () => {
    const keys = Object.values(readNamespaces(language)).flatMap(Object.keys);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });

  test('have exactly the keys of English', () => {
    expect({
      missing: Object.keys(english).filter((key) => !(key in messages)),
      obsolete: findKeys((_, key) => !(key in english)),
    }).toEqual({ missing: [], obsolete: [] });
  });

  test('are valid ICU messages, and none is blank', () => {
    const isInvalid = (message) => {
      try {
        listArguments(message);
        return message.trim() === '';
      } catch {
        return true;
      }
    };
    expect(findKeys(isInvalid)).toEqual([]);
  });

  test('take the same arguments as the English ones', () => {
    expect(
      findKeys((message, key) => key in english && getSignature(message) !== getSignature(english[key])),
    ).toEqual([]);
  });

  test('use only the plural categories of the language', () => {
    const hasForeignCategory = ({ pluralType, options }) => {
      if (!pluralType) return false;
      const { pluralCategories } = new Intl.PluralRules(language, { type: pluralType }).resolvedOptions();
      return Object.keys(options).some((form) => !form.startsWith('=') && !pluralCategories.includes(form));
    };
    expect(findKeys((message) => listArguments(message).some(hasForeignCategory))).toEqual([]);
  });

  test('have a plural form for every count from 0 to 200, if they inflect', () => {
    const lacksCategory = ({ pluralType, options }) => {
      if (!pluralType || Object.keys(options).every((form) => /^(=|other)/.test(form))) return false;
      const rules = new Intl.PluralRules(language, { type: pluralType });
      const counts = Array.from({ length: 201 }, (_, count) => count);
      return counts.some((count) => !(`=${count}` in options || rules.select(count) in options));
    };
    expect(findKeys((message) => listArguments(message).some(lacksCategory))).toEqual([]);
  });

  test('have every `select` case of the English ones', () => {
    const lacksCase = (key) => (element) =>
      isSelectElement(element) &&
      element.value !== 'last' &&
      listArguments(english[key]).some(
        (source) =>
          isSelectElement(source) &&
          source.value === element.value &&
          Object.keys(source.options).some((option) => !(option in element.options)),
      );
    expect(findKeys((message, key) => key in english && listArguments(message).some(lacksCase(key)))).toEqual(
      [],
    );
  });
});

test.each([
  ['error', [...Object.keys(ERROR_STATUS), 'offline']],
  ['chat.phrase', PHRASES],
  ['lobby.level', BOT_LEVELS],
  ['lobby.clockTag', CLOCKS],
  ['create.clock', CLOCKS],
  ['create.visibility', VISIBILITIES],
])('every protocol value has a message under %s', (prefix, values) => {
  expect(values.filter((value) => !(`${prefix}.${value}` in english))).toEqual([]);
});

test('a language is matched exactly, then by its primary subtag, and defaults to English', () => {
  expect(matchLanguage(['fi', 'pt-BR', 'sv'], ['en', 'pt', 'pt-BR', 'sv'])).toBe('pt-BR');
  for (const tag of ['pt', 'pt-PT', 'pt-br'])
    expect(matchLanguage([tag, 'en'], ['en', 'pt-BR'])).toBe('pt-BR');
  expect(['sv-FI', 'xx', '../sv', '', null].map((tag) => resolveLanguage(tag))).toEqual([
    'sv',
    'en',
    'en',
    'en',
    'en',
  ]);
  expect(getTranslator('sv-SE')('side.empire')).toBe('Imperiet');
});

describe('a translator', () => {
  const source = { cards: '{count, plural, one {# kort} other {# korten}} till <b>{name}</b>' };
  const t = createTranslator('sv', compileMessages(source, {}));

  test('selects plural forms, and treats markup and braces as text', () => {
    expect(t('cards', { count: 1, name: '{x} <i>Åsa' })).toBe('1 kort till <b>{x} <i>Åsa</b>');
  });

  test('returns the key and logs an error for a missing message or value', () => {
    const log = jest.spyOn(console, 'error').mockImplementation(() => undefined);
    expect([t('absent'), t('cards')]).toEqual(['absent', 'cards']);
    expect(log).toHaveBeenCalledTimes(2);
    log.mockRestore();
  });
});
