import { LANGUAGES, readMessages } from '@evr/i18n/node';

/** Skips messages with `select` or `plural`, whose source is longer than their rendered text. */
const measureLanguage = (language: string): number =>
  Object.values(readMessages(language))
    .filter((message) => !/, (select|plural),/.test(message))
    .join('').length;

/** The language of the layout tests: `LAYOUT_LANGUAGE`, or else the one with the most characters. */
export const LAYOUT_LANGUAGE =
  process.env.LAYOUT_LANGUAGE ?? LANGUAGES.toSorted((a, b) => measureLanguage(b) - measureLanguage(a))[0];
