/** Formats compiled messages. This entry point also runs in browsers. */
import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import type { TextKey } from './keys.generated.ts';

export type { TextKey };

export const DEFAULT_LANGUAGE = 'en';

/** FormatJS ASTs by key. A message without arguments is stored as its text, which is smaller. */
export type CompiledMessages = Record<string, string | MessageFormatElement[]>;

export type MessageValues = Record<string, string | number | boolean | Date | null | undefined>;

/** Accepts a key, or a template type such as `event.${string}.name` that matches a key. Rejects `string`. */
type CheckedKey<Key extends string> = Key extends TextKey
  ? Key
  : string extends Key
    ? TextKey
    : [Extract<TextKey, Key>] extends [never]
      ? TextKey
      : Key;

type FormatMessage = <Key extends string>(key: CheckedKey<Key>, values?: MessageValues) => string;

/** `locale` is the BCP 47 tag that the messages are formatted in, for `Intl`. */
export type Translate = FormatMessage & { readonly locale: string };

export const getPrimarySubtag = (tag: string): string => tag.replace(/-.*/, '').toLowerCase();

/** Caches the results of `create` by its arguments, because an Intl formatter is slow to construct. */
function memoize<Arguments extends unknown[], Result>(
  create: (...parameters: Arguments) => Result,
): (...parameters: Arguments) => Result {
  const cache = new Map<string, Result>();
  return (...parameters) => {
    const key = JSON.stringify(parameters);
    const result = cache.get(key) ?? create(...parameters);
    cache.set(key, result);
    return result;
  };
}

const getListFormat = memoize((locale: string) => new Intl.ListFormat(locale));

/** Shared by all messages. By default each message constructs its own. */
const formatters: Formatters = {
  getNumberFormat: memoize(
    (locale, options) => new Intl.NumberFormat(locale, options as Intl.NumberFormatOptions),
  ),
  getDateTimeFormat: memoize((locale, options) => new Intl.DateTimeFormat(locale, options)),
  getPluralRules: memoize((locale, options) => new Intl.PluralRules(locale, options)),
};

/** Formats `items` as "a, b, and c" in the locale of `t`. */
export const formatList = (t: Translate, items: readonly string[]): string =>
  getListFormat(t.locale).format(items);

/** Returns the first of `languages` that matches one of the BCP 47 `tags`, exactly or by its primary subtag. */
export const matchLanguage = (tags: readonly string[], languages: readonly string[]): string =>
  tags.flatMap((tag) => [
    ...languages.filter((language) => language.toLowerCase() === tag.toLowerCase()),
    ...languages.filter((language) => getPrimarySubtag(language) === getPrimarySubtag(tag)),
  ])[0] ?? DEFAULT_LANGUAGE;

/** A missing message or value is logged and rendered as the key, so that one bad message cannot crash a page. */
export function createTranslator(locale: string, messages: CompiledMessages): Translate {
  const formats = new Map<string, IntlMessageFormat>();
  const formatMessage: FormatMessage = (key, values) => {
    const message = messages[key];
    if (typeof message === 'string') return message;
    try {
      if (!message) throw new Error('the message is missing');
      const format = formats.get(key) ?? new IntlMessageFormat(message, locale, undefined, { formatters });
      formats.set(key, format);
      return [format.format(values)].flat().join('');
    } catch (error) {
      console.error(`Cannot format key=${key} for locale=${locale}: ${String(error)}`);
      return key;
    }
  };
  return Object.assign(formatMessage, { locale });
}
