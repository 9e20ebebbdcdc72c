import { normalizeUsername, findUsernameViolation, getUsernameKey } from './usernames.ts';

const getViolation = (name) => findUsernameViolation(normalizeUsername(name));

test.each([
  'Bo',
  'Åsa Öberg',
  'anna.svensson',
  'R2-D2',
  'Renée',
  'Søren',
  'Łukasz',
  'Botvid',
  'Talbot',
  'badminton',
  'Modesty',
  'guest_42',
  ...['Yıldız', 'İpek', 'Ștefan', 'Nguyễn', 'Līga', 'Ľubomír', "O'Neill", 'O’Neill', 'Gal·la'],
  ...['Вера 7', 'Οδυσσέας', '山田たろう', 'ルーク', '김민준', 'محمد', 'علی\u200cرضا', 'שרה', 'प्रिया', 'น้ำฝน'],
])('%s is a valid name', (name) => expect(getViolation(name)).toBeNull());

test.each([
  ...['Аda', 'Aδa', 'Adaم', 'た김'].map((name) => [name, 'scripts']),
  ...['A', 'a'.repeat(31), '  '].map((name) => [name, 'length']),
  ...[
    'A\u200cda',
    '\u3164\u3164',
    'x\u0301\u0302\u0303y',
    'ᴀᴅᴍɪɴ',
    'A\u200bda',
    'A  da',
    '..',
    'a/b',
    '<b>',
    'Ada🚀',
    'Bot (hard)',
    '[deleted]',
  ].map((name) => [name, 'characters']),
  ...[
    'bot',
    'B0T',
    'b.o.t',
    'bot_7',
    'BotHard',
    'hardbot',
    'Hard Bot 2',
    'Datorn svår',
    'Computer',
    'Admin1',
    'Adm1n',
    'adrnin',
    'TheMod',
    'Möderator',
    'xmoderatorx',
    'Ｍｏｄ',
    'Deleted',
  ].map((name) => [name, 'reserved']),
])('%j is rejected for its %s', (name, violation) => expect(getViolation(name)).toBe(violation));

test.each([
  ['Bill', 'BiII'],
  ['Oskar', '0skar'],
  ['Emma', 'Ernma'],
  ['Zoë', 'zoe'],
  ['Straße', 'STRASSE'],
  ['Åke', 'a\u030aKE'],
  ['a b', 'a_b'],
])('%s and %s are one name', (one, other) => expect(getUsernameKey(one)).toBe(getUsernameKey(other)));

test('å, ä and ö are letters of their own', () => {
  expect(new Set(['Har', 'Hår', 'Här', 'Hor', 'Hör'].map(getUsernameKey)).size).toBe(5);
});
