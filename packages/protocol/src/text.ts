import { z } from 'zod';

/**
 * Control characters, line breaks, lone surrogates, and the overrides and isolates that could reverse the
 * text around them. Joiners stay, because emoji and several scripts need them.
 */
const FORBIDDEN_CHARACTERS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
/** Excludes marks, which need a base character, and the symbols whose glyph is blank, such as the empty Braille cell. */
const VISIBLE =
  /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\ufffc\u{13441}\u{13442}\u{1d159}]/u;
/**
 * Maximum UTF-16 code units per grapheme: enough for the longest emoji sequences, but not for stacked combining
 * marks.
 */
const UNITS_PER_CHARACTER = 16;

const graphemes = new Intl.Segmenter();

function isWithinLength(text: string, max: number): boolean {
  if (text.length <= max) return true;
  if (text.length > max * UNITS_PER_CHARACTER) return false;
  const characters = [...graphemes.segment(text)];
  return characters.length <= max && characters.every(({ segment }) => segment.length <= UNITS_PER_CHARACTER);
}

/** A schema for one line of user text of at most `max` graphemes. It is trimmed and normalized to NFC. */
export function createUserTextSchema(max: number): z.ZodString {
  const length = `must have 1 to ${max} characters`;
  return z
    .string()
    .trim()
    .normalize('NFC')
    .refine((text) => VISIBLE.test(text), { message: length, params: { fault: 'empty', max } })
    .refine((text) => isWithinLength(text, max), { message: length, params: { fault: 'long', max } })
    .refine((text) => !FORBIDDEN_CHARACTERS.test(text), {
      message: 'must not hold control characters or direction overrides',
      params: { fault: 'characters', max },
    })
    .describe(`1 to ${max} characters, with no control characters or direction overrides`);
}
