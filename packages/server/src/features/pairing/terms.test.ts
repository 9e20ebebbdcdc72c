import { createTestAccount, getErrorSummary } from '../../testing/accounts.ts';
import { playOn, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();
const GENTLE = { clock: 'steady', targetVp: 3 };

const createAccounts = (count) => Promise.all(Array.from({ length: count }, () => createTestAccount(node)));

test('searches are paired only on equal terms, which a repeated request can change', async () => {
  const [ada, bo, cy] = await createAccounts(3);
  // Without a socket, a search ends 5 s after its last request.
  const sockets = await Promise.all([ada, bo, cy].map((caller) => caller.connect()));
  expect((await ada.post('/pairing', GENTLE)).seek).toMatchObject({ rated: false, ...GENTLE });
  expect(await bo.post('/pairing', { clock: 'steady' })).toMatchObject({
    seek: { clock: 'steady', targetVp: 7 },
    match: null,
  });
  expect(await cy.post('/pairing', { targetVp: 3 })).toMatchObject({
    seek: { clock: 'quick', targetVp: 3 },
    match: null,
  });

  const { match } = await cy.post('/pairing', GENTLE);
  expect((await ada.get(`/matches/${match}`)).settings).toMatchObject({ ...GENTLE, visibility: 'public' });
  expect((await ada.get('/pairing')).match).toBe(match);
  expect((await bo.ok('DELETE', '/pairing')).match).toBeNull();
  for (const socket of sockets) socket.close();
});

test.each([{ clock: 'relaxed' }, { clock: 'none' }, { targetVp: 4 }])(
  'a search with %j is rejected',
  async (body) => {
    const [ada] = await createAccounts(1);
    expect(await getErrorSummary(ada.request('POST', '/pairing', body))).toBe('400 malformed');
  },
);

test('a challenge to 3 shows its terms, and its match ends as soon as a side has 3', async () => {
  const [ada, bo] = await createAccounts(2);
  const { id } = await ada.post('/challenges', { user: bo.user.id, ...GENTLE });
  expect((await bo.get('/me/inbox')).challenges).toMatchObject([GENTLE]);
  const { match } = await bo.post(`/challenges/${id}/accept`);
  const path = `/matches/${match}`;
  const [empire, rebels] = (await ada.get(path)).you === 'empire' ? [ada, bo] : [bo, ada];
  const hasThreePoints = ({ view }) => Object.values(view.sides).some(({ vp }) => vp >= 3);
  const { status, result } = await playOn({ id: match, path, empire, rebels }, hasThreePoints);
  expect([status, result.reason]).toEqual(['finished', 'points']);
});

test("a tournament's matches are played to its targetVp", async () => {
  const players = await createAccounts(2);
  const [organiser] = players;
  const { id } = await organiser.post('/tournaments', { name: 'Lunch', format: 'knockout', targetVp: 3 });
  for (const player of players) await player.post(`/tournaments/${id}/join`);
  await organiser.post(`/tournaments/${id}/start`);
  const match = await waitUntil(async () => (await organiser.get(`/tournaments/${id}`)).pairings[0]?.match);
  expect((await organiser.get(`/matches/${match}`)).view.options.targetVp).toBe(3);
});
