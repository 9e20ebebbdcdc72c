import { createTestAccount, PASSWORD } from '../../testing/accounts.ts';
import { createTestGuest, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();
let sockets = [];
afterEach(() => sockets.forEach((socket) => socket.close()));

async function createOnlineAccounts(count) {
  const users = await Promise.all(Array.from({ length: count }, () => createTestAccount(node)));
  sockets = await Promise.all(users.map((user) => user.connect()));
  return users;
}
const openSeat = async (user, terms) => (await user.post('/matches', { visibility: 'public', ...terms })).id;
const waitForMatch = (user) => waitUntil(async () => (await user.get('/pairing')).match);

test('a search and an open seat on the same terms become one match, whichever came first', async () => {
  const [ada, bo, cy, dee] = await createOnlineAccounts(4);
  const first = await openSeat(ada, { clock: 'quick' });
  expect(await bo.post('/pairing')).toEqual({ seek: null, match: first });

  await cy.post('/pairing', { clock: 'steady', targetVp: 3, rated: true });
  const second = await openSeat(dee, { clock: 'steady', targetVp: 3, rated: true });
  expect(await waitForMatch(cy)).toBe(second);
});

test("a search takes no seat that is private, blocked, the seeker's own or on other terms", async () => {
  const [ada, bo, cy] = await createOnlineAccounts(3);
  await cy.ok('PUT', `/me/blocks/${ada.user.id}`);
  const seats = [
    [ada, {}],
    [cy, {}],
    ...[
      { visibility: 'private' },
      { rated: true },
      { targetVp: 5 },
      { reshuffle: 'everyRound' },
      { clock: 'steady' },
    ].map((terms) => [bo, terms]),
  ];
  const ids = [];
  for (const [user, terms] of seats) ids.push(await openSeat(user, { clock: 'quick', ...terms }));
  expect((await ada.post('/pairing')).match).toBeNull();
  await ada.ok('DELETE', '/pairing');
  for (const [index, [user]] of seats.entries()) await user.post(`/matches/${ids[index]}/abort`);
});

test('two seekers do not take one seat, and one seeker does not take two', async () => {
  const users = await createOnlineAccounts(6);
  const terms = { clock: 'steady', targetVp: 5 };
  const ids = await Promise.all(users.slice(0, 3).map((user) => openSeat(user, terms)));
  await Promise.all(users.slice(3).map((user) => user.post('/pairing', terms)));
  await Promise.all(users.slice(3).map(waitForMatch));
  for (const user of users.slice(3)) expect((await user.get('/me/matches')).matches).toHaveLength(1);
  for (const [index, id] of ids.entries()) await users[index].post(`/matches/${id}/abort`);
});

test('the lobby lists a search, which `opponent` takes whatever the ratings', async () => {
  const [ada] = await createOnlineAccounts(1);
  const expert = await createTestAccount(node, undefined, { rating: 2400 });
  const lists = [];
  sockets[0].on('lobbySearches', (searches) => lists.push(searches));
  await sockets[0].ask('lobby', { follow: true });
  sockets.push(await expert.connect());
  const terms = { rated: true, clock: 'quick', targetVp: 3 };
  await expert.post('/pairing', terms);
  await waitUntil(() => lists.at(-1)?.some(({ user }) => user.id === expert.user.id));
  expect(lists.at(-1)).toMatchObject([terms]);

  expect((await ada.post('/pairing', terms)).match).toBeNull();
  expect((await ada.post('/pairing', { ...terms, opponent: expert.user.id })).match).toEqual(
    expect.any(String),
  );
  await waitUntil(() => lists.at(-1).length === 0);
});

test('a seat with days for a move stays listed while its host is away', async () => {
  const ada = await createTestAccount(node);
  const [slow] = [await openSeat(ada, { clock: 'relaxed' }), await openSeat(ada, { clock: 'quick' })];
  await node.passTime(120_000);
  expect((await node.nobody.get('/matches?status=open')).matches.map(({ id }) => id)).toEqual([slow]);
});

test.each([1, 3])('crossed challenges to a best of %i give one match', async (bestOf) => {
  const [ada, bo] = await createOnlineAccounts(2);
  await Promise.all([
    ada.post('/challenges', { user: bo.user.id, clock: 'slow', bestOf }),
    bo.post('/challenges', { user: ada.user.id, clock: 'slow', bestOf }),
  ]);
  const { matches, challenges } = await ada.get('/me/inbox');
  expect(matches).toHaveLength(1);
  expect(challenges).toMatchObject([{ status: 'accepted', match: matches[0].id }]);
});

test('crossed challenges on different terms both wait', async () => {
  const [ada, bo] = await createOnlineAccounts(2);
  await ada.post('/challenges', { user: bo.user.id, targetVp: 3 });
  expect((await bo.post('/challenges', { user: ada.user.id })).status).toBe('waiting');
});

test("a guest's search survives signing in to an account whose socket is not open yet", async () => {
  const [guest, account] = [await createTestGuest(node.url), await createTestAccount(node)];
  sockets = [await guest.connect()];
  await guest.post('/pairing', { targetVp: 5 });
  await node.passTime(30_000);
  await node.withoutBackgroundWork(async () => {
    const login = { username: account.user.name, password: PASSWORD, guestToken: guest.token };
    await node.nobody.post('/logins', login);
    await node.context.queue.deleteAbsentSearches();
  });
  expect((await account.get('/pairing')).seek).toMatchObject({ targetVp: 5 });
  await account.ok('DELETE', '/pairing');
});
