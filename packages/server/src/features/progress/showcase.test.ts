import { createRunningMatch, createTestAccount, getErrorSummary } from '../../testing/accounts.ts';
import { createTestGuest, playOn } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();

const addRecords = (user, ...records) =>
  user.post('/progress', {
    records: records.map(([kind, id, data = true, at = 1]) => ({ kind, id, at, data: JSON.stringify(data) })),
  });

test('a portrait is the latest choice, and only of a beaten opponent', async () => {
  const account = await createTestAccount(node);
  const getPortrait = async () => (await node.nobody.get(`/players/${account.user.id}/portrait`)).portrait;
  await addRecords(account, ['portrait', 'a', 'rebels.timid']);
  expect(await getPortrait()).toBeNull();
  await addRecords(account, ['star', 'rebels.timid.win']);
  expect(await getPortrait()).toEqual({ side: 'rebels', style: 'timid' });
  await addRecords(account, ['portrait', 'b', '../x', 2], ['portrait', 'c', null, 3]);
  expect(await getPortrait()).toBeNull();
});

test('a showcase counts valid records and public matches only, and a guest has none', async () => {
  const [account, other] = [await createTestAccount(node), await createTestAccount(node)];
  const getShowcase = () => node.nobody.get(`/players/${account.user.id}/showcase`);
  async function playMatch(visibility) {
    const table = await createRunningMatch(account, other, { visibility, side: 'empire', targetVp: 5 });
    await playOn({ id: table.id, empire: account, rebels: other }, ({ view }) => view.phase === 'clash');
    await other.post(`${table.path}/resign`);
    const { steps } = await account.get(`${table.path}/replay`);
    return steps.find(({ side }) => side === 'empire').move.cards;
  }
  await playMatch('private');
  expect(await getShowcase()).toEqual({ stars: 0, puzzleRating: null, characters: [] });
  expect((await node.nobody.get('/featured/replay')).match).toBeNull();

  const characters = await playMatch('public');
  await addRecords(
    account,
    ['star', 'rebels.timid.win'],
    ['star', 'invented'],
    ['puzzle', '1', { solved: true, rating: 700 }],
    ['puzzle', '2', 'invalid'],
  );
  expect(await getShowcase()).toEqual({ stars: 1, puzzleRating: 780, characters });

  const { user } = await createTestGuest(node.url);
  expect(await getErrorSummary(node.nobody.request('GET', `/players/${user.id}/showcase`))).toBe(
    '404 notFound',
  );
});

test('a public match that was played to its end is the featured replay', async () => {
  const [empire, rebels] = [await createTestAccount(node), await createTestAccount(node)];
  const { id } = await createRunningMatch(empire, rebels, {
    visibility: 'public',
    side: 'empire',
    targetVp: 5,
  });
  await playOn({ id, empire, rebels });
  expect((await node.nobody.get('/featured/replay')).match).toBe(id);
});
