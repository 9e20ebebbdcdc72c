import { MAX_MATCH_NOTE_LENGTH } from '@evr/protocol';
import { createRunningMatch, createTestAccount, getErrorSummary } from '../../testing/accounts.ts';
import { createTestGuest } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();
const createMatch = async () =>
  createRunningMatch(await createTestGuest(node.url), await createTestGuest(node.url));

test('each player has their own note, which outlasts the match and follows a guest into an account', async () => {
  const { path, empire, rebels } = await createMatch();
  const text = '  They kept <b>Luke</b>.\n\nSpara Vader 🚀 ';
  await empire.ok('PUT', `${path}/note`, { text: 'Replaced' });
  await empire.ok('PUT', `${path}/note`, { text });
  await rebels.post(`${path}/resign`);
  expect(await rebels.get(`${path}/note`)).toEqual({ text: '' });
  expect(JSON.stringify([await rebels.get(`${path}/replay`), await rebels.get('/me/data')])).not.toContain(
    'Spara',
  );

  const account = await createTestAccount(node);
  await account.post('/me/adoptions', { token: empire.token });
  expect(await account.get(`${path}/note`)).toEqual({ text });
  await account.ok('PUT', `${path}/note`, { text: '' });
  expect((await account.get('/me/data')).matchNotes).toEqual([]);
});

test('a malformed note leaves the stored one', async () => {
  const { path, empire } = await createMatch();
  await empire.ok('PUT', `${path}/note`, { text: 'Kept' });
  for (const text of ['x'.repeat(MAX_MATCH_NOTE_LENGTH + 1), 'a\0', 'a\ud800', null])
    expect(await getErrorSummary(empire.request('PUT', `${path}/note`, { text }))).toBe('400 malformed');
  expect(await empire.get(`${path}/note`)).toEqual({ text: 'Kept' });
});
