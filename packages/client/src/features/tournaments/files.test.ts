import { getTranslator } from '@evr/i18n/node';
import { createCalendarFile } from './calendar.ts';
import { createPairingsCsv, createStandingsCsv } from './csv.ts';

const t = getTranslator('en');
const createTournament = (names, pairings = []) => ({
  pairings,
  corrections: [{ round: 1, table: 1, before: { outcome: 'win', winner: 'u1' } }],
  standings: names.map((name, index) => ({
    rank: index + 1,
    user: { id: `u${index}`, name, kind: 'guest' },
    status: 'left',
    points: 1.5,
    buchholz: 3,
    sonnebornBerger: 0.75,
  })),
});

test.each([
  ['Åsa', '"Åsa"'],
  ['Bo, "the Bold"', '"Bo, ""the Bold"""'],
  ['=1+1', `"'=1+1"`],
  ['+46', `"'+46"`],
  ['-x', `"'-x"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  ['007', `"'007"`],
  ['a;=1+1', `"a;'=1+1"`],
])('the name %s stays text in a spreadsheet', (name, cell) => {
  expect(createStandingsCsv(t, createTournament([name])).split('\r\n')[1]).toBe(
    `1,${cell},1.5,3,0.75,"Left"`,
  );
});

test('a locale with a decimal comma separates cells with semicolons', () => {
  const csv = createStandingsCsv(getTranslator('sv'), createTournament(['Åsa']));
  expect(csv.split('\r\n')[1]).toBe('1;"Åsa";1,5;3;0,75;"Har lämnat"');
});

test('the pairings list every table, with its result', () => {
  const pairings = [
    { round: 1, table: 1, players: ['u1', 'u0'], winner: 'u0', outcome: 'forfeit' },
    { round: 1, table: 2, players: ['u2'], winner: 'u2', outcome: 'bye' },
    { round: 2, table: 1, players: ['u0', 'u2'], winner: null, outcome: null },
  ];
  expect(createPairingsCsv(t, createTournament(['Ada', '=Bo', 'Cy'], pairings)).split('\r\n')).toEqual([
    '\uFEFF"Round","Table","Empire","Rebels","Winner","Result","Corrected from"',
    `1,1,"'=Bo","Ada","Ada","Forfeit","'=Bo won"`,
    '1,2,"Cy","","Cy","Bye",""',
    '2,1,"Ada","Cy","","",""',
    '',
  ]);
});

test('a calendar file is in UTC, escapes the name, and folds long lines between characters', () => {
  const name = `Höst, vinter; \\ ${'🏆'.repeat(40)}`;
  const event = {
    name,
    description: 'Swiss',
    url: 'https://club.test/t/x',
    startsAt: '2027-03-01T19:00:00+01:00',
  };
  const file = createCalendarFile(event);
  expect(file.split('\r\n').filter((line) => Buffer.byteLength(line) > 75 || !line.isWellFormed())).toEqual(
    [],
  );
  expect(file.replaceAll('\r\n ', '').split('\r\n')).toEqual(
    expect.arrayContaining([
      'DTSTART:20270301T180000Z',
      `SUMMARY:Höst\\, vinter\\; \\\\ ${'🏆'.repeat(40)}`,
      'DESCRIPTION:Swiss\\nhttps://club.test/t/x',
    ]),
  );
});
