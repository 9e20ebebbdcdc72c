import { foldUsername } from '@evr/protocol';

/** Letters that Unicode does not decompose into a base letter and an accent. */
const BASE_LETTERS: Record<string, string> = { æ: 'ae', đ: 'd', ð: 'd', ł: 'l', ø: 'o', œ: 'oe', þ: 'th' };

/** Splits `text` into words in lower case without accents. A word has no character that is special to `like`. */
export const splitSearchWords = (text: string): string[] =>
  foldUsername(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[æđðłøœþ]/g, (letter) => BASE_LETTERS[letter] ?? letter)
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Returns `usernames.search_words`: each word after a space, with the parts of "DanaLee" and the whole of "O'Neill". */
export function formatSearchWords(name: string): string {
  const words = splitSearchWords(name);
  const parts = splitSearchWords(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
  return ['', ...new Set([...words, ...parts, words.join('')])].join(' ');
}
