import { createTestGuest } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();

const requestGuest = (name) => node.nobody.request('POST', '/guests', { name });

test.each([
  'Åsa Öberg-Näs',
  '👩‍👩‍👧‍👦 🇸🇪',
  'ليلى',
  '山田太郎',
  '⠁⠀⠃',
  `"O'Neil" <b>; drop table users`,
  '😀'.repeat(40),
  'x'.repeat(40),
])('the name %s round-trips unchanged, also through a seat', async (name) => {
  const guest = await createTestGuest(node.url, name);
  const { id } = await guest.post('/matches', { side: 'empire' });
  expect([guest.user.name, (await node.nobody.get(`/matches/${id}`)).seats.empire.name]).toEqual([
    name,
    name,
  ]);
});

test('a name is trimmed and put in NFC, and a missing one is generated', async () => {
  expect((await requestGuest('  A\u030asa ')).body.user.name).toBe('\u00c5sa');
  expect((await requestGuest(undefined)).body.user.name).toMatch(/^\w+ \d+$/);
});

test.each([
  '',
  '   ',
  'x'.repeat(41),
  'a\nb',
  'a\u0000',
  'a\u001b[2J',
  'a\u202eb',
  '\u200b',
  '\u2800',
  '\u2800 \u3164\u2800',
  '\u{1d159}',
  '\ufff9',
  '\u0301',
  'a\ud800',
  `a${'\u0301'.repeat(99)}`,
  7,
  null,
])('the name %j is rejected', async (name) => expect((await requestGuest(name)).status).toBe(400));

test('a token is stored only as a hash', async () => {
  const { token } = await createTestGuest(node.url);
  const sessions = await node.context.storage.db.selectFrom('sessions').selectAll().execute();
  expect(token.length).toBeGreaterThanOrEqual(43);
  expect(JSON.stringify(sessions)).not.toContain(token);
});
