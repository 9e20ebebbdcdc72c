import { readFileSync } from 'node:fs';
import { LANGUAGES, readMessages } from '@evr/i18n/node';
import { openSync } from 'fontkit';

const stylesheet = readFileSync('packages/client/src/base/design/fonts.css', 'utf8');

/** Returns the characters that an `@font-face` rule renders: those of its file, within its `unicode-range`. */
function listCharacters(rule: string): string[] {
  const ranges = [...rule.matchAll(/U\+(\w+)-(\w+)/g)].map(([, ...bounds]) =>
    bounds.map((hex) => parseInt(hex, 16)),
  );
  return openSync(`node_modules/${/url\('(.+?)'\)/.exec(rule)[1]}`)
    .characterSet.filter(
      (code) => ranges.length === 0 || ranges.some(([min, max]) => code >= min && code <= max),
    )
    .map((code) => String.fromCodePoint(code));
}

const rulesByFace = Object.groupBy(stylesheet.match(/@font-face \{.*?\}/gs), (rule) =>
  /font-family: (.+);\s+font-weight: (.+);/.exec(rule).slice(1).join(' '),
);
const text = LANGUAGES.flatMap((language) => Object.values(readMessages(language))).join('');
// Headings are set in upper case.
const letters = [...new Set((text + text.toUpperCase()).match(/[\p{L}\p{M}\p{Pi}\p{Pf}„¡¿]/gu))];

test.each(Object.keys(rulesByFace))('%s has every letter of every language', (face) => {
  const characters = new Set(rulesByFace[face].flatMap(listCharacters));
  expect(letters.filter((letter) => !characters.has(letter))).toEqual([]);
});

test('the font of link previews has every letter of every language', () => {
  const font = openSync('node_modules/@expo-google-fonts/noto-sans/700Bold/NotoSans_700Bold.ttf');
  expect(letters.filter((letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0)))).toEqual([]);
});
