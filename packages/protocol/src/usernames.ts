/** Username validation. This file does not import zod, so that a form can validate a name during input. */
import { MAX_USERNAME_LENGTH, MIN_USERNAME_LENGTH } from './constants.ts';

export type UsernameViolation = 'length' | 'characters' | 'scripts' | 'reserved';

const USERNAME_PATTERN = /^[\p{L}\p{Nd}]\p{M}{0,5}(?: ?(?:[\p{L}\p{Nd}]\p{M}{0,5}|[._'’·・-]))*$/u;
/** Invisible letters, phonetic small capitals, stacked accents, and repeated or enclosing marks. */
const UNREADABLE = /\p{Default_Ignorable_Code_Point}|[\u1d00-\u1dbf]|[\u0300-\u036f]{3}|(\p{M})\1|\p{Me}/u;
/** Persian and the Indic scripts need ZWJ and ZWNJ. In other scripts they are only invisible characters. */
const SPELLING_JOINER = /(?<=\p{sc=Arabic}|[\u0900-\u0dff])[\u200c\u200d](?=\p{L})/gu;

/** The scripts of living languages. Japanese, Korean and Chinese each mix several, and count as one (UTS #39). */
const SCRIPTS = `Latn Cyrl Grek Hani+Hira+Kana Hani+Hang Hani+Bopo Arab Hebr Armn Geor Deva Beng Guru Gujr Orya Taml Telu
  Knda Mlym Sinh Thai Laoo Khmr Mymr Tibt Ethi Thaa Mong Syrc Tfng Nkoo Adlm Vaii Cher Cans Yiii Olck Mtei Cakm Java
  Bali Sund Bugi Batk Cham Lana Tale Talu Tavt Lisu Limb Lepc Newa Rohg Plrd Hmnp Osge Bamu Kali Saur Sylo Wcho Mand`;

function isInOneScript(name: string): boolean {
  // Digits, punctuation and accents go with any script.
  const letters = name.replace(/[\d ._'’·・ʻʼ-]|[\u0300-\u036f]/g, '');
  return SCRIPTS.split(/\s+/).some((scripts) =>
    new RegExp(`^[${scripts.replace(/(\w+)\+?/g, '\\p{scx=$1}')}]*$`, 'u').test(letters),
  );
}

export const normalizeUsername = (name: string): string => name.normalize('NFKC').trim();

/** Case-folds and normalizes `name`, and maps both apostrophes to U+0027. */
export const foldUsername = (name: string): string =>
  normalizeUsername(name)
    .replace(SPELLING_JOINER, '')
    .toUpperCase()
    .toLowerCase()
    .replaceAll('i\u0307', 'i')
    .replaceAll('ς', 'σ')
    .replaceAll('’', "'");

/**
 * A key that is equal for confusable Latin names. Å, ä and ö stay distinct. The server first maps other scripts to
 * Latin, with a table that is too large for the client.
 */
export function getUsernameKey(name: string): string {
  return foldUsername(name)
    .replace(/[^åäö]/gu, (letter) => letter.normalize('NFD').replace(/[\u0300-\u036f]/g, ''))
    .replace(/[i1ł]/g, 'l')
    .replaceAll('0', 'o')
    .replaceAll('đ', 'ð')
    .replaceAll('rn', 'm')
    .replaceAll('vv', 'w')
    .replace(/[ ._'·・-]/g, '-');
}

/** `getUsernameKey` without diacritics and separators, for comparison with reserved words. */
const toBareKey = (text: string): string =>
  getUsernameKey(text)
    .normalize('NFD')
    .replace(/\p{M}|-/gu, '')
    .replaceAll('ø', 'o');

const TITLES = 'mod admin';
const LONG_TITLES = 'moderator administrator';
const MACHINES = 'bot computer dator datorn ai';
const LEVELS = 'easy medium hard master lätt medel svår mästare';
const WHOLE_NAMES = 'computer dator datorn staff support system official guest gäst deleted raderad';

const toBareKeys = (words: string): string[] => words.split(' ').map(toBareKey);

/** A bot account may have "bot" in its name, but not the name of a built-in bot. */
export function isReservedUsername(name: string, isBot = false): boolean {
  const getKeysWithoutNumber = (text: string): string[] => [
    toBareKey(text),
    toBareKey(text.replace(/[\d ._-]+$/, '')),
  ];
  const wholes = getKeysWithoutNumber(name);
  const words = [...name.split(/[ ._'’·・-]/), ...name.split(/[ ._-]|(?<=\p{Ll})(?=\p{Lu})/u)].flatMap(
    getKeysWithoutNumber,
  );
  const bots = toBareKeys(MACHINES).flatMap((machine) =>
    toBareKeys(LEVELS).flatMap((level) => [machine + level, level + machine]),
  );
  return (
    toBareKeys(isBot ? TITLES : `bot ${TITLES}`).some(
      (title) => words.includes(title) || wholes.includes(title),
    ) ||
    toBareKeys(LONG_TITLES).some((title) => toBareKey(name).includes(title)) ||
    bots.some((bot) => wholes.includes(bot)) ||
    toBareKeys(WHOLE_NAMES).includes(toBareKey(name))
  );
}

/** Returns the reason that a normalized name cannot be registered, or null. */
export function findUsernameViolation(name: string, isBot = false): UsernameViolation | null {
  if (name.length < MIN_USERNAME_LENGTH || name.length > MAX_USERNAME_LENGTH) return 'length';
  const letters = name.replace(SPELLING_JOINER, '');
  if (!USERNAME_PATTERN.test(letters) || UNREADABLE.test(letters)) return 'characters';
  if (!isInOneScript(letters)) return 'scripts';
  return isReservedUsername(name, isBot) ? 'reserved' : null;
}
