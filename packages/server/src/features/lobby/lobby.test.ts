import { applyLobbyChange } from '@evr/protocol';
import { createTestGuest, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { CREATOR_ABSENCE_TIMEOUT_MS } from '../../match/policy.ts';

const node = useNode();

const listMatchIds = async (query) =>
  (await node.nobody.get(`/matches?${query}`)).matches.map(({ id }) => id);
const createPublicMatch = async (guest) => (await guest.post('/matches', { visibility: 'public' })).id;

test('public matches are paged newest first, and private ones never listed', async () => {
  const guest = await createTestGuest(node.url);
  const ids = [];
  for (let count = 0; count < 23; count++) ids.unshift(await createPublicMatch(guest));
  await guest.post('/matches');
  expect(await listMatchIds('status=open')).toEqual(ids.slice(0, 20));
  expect(await listMatchIds(`status=open&limit=2&before=${ids[19]}`)).toEqual(ids.slice(20, 22));
  expect((await guest.get('/me/matches?limit=100')).matches).toHaveLength(24);
});

test.each(['status=finished', 'limit=0', 'limit=x', 'limit=1&limit=2', 'before=nope'])(
  'the query %s is malformed',
  async (query) => {
    expect((await node.nobody.request('GET', `/matches?${query}`)).status).toBe(400);
  },
);

test('the lobby follows live: a match is offered until it is full or cancelled', async () => {
  const visitor = await node.nobody.connect();
  const initial = await visitor.ask('lobby', { follow: true });
  const getLobby = () => visitor.all('lobbyChange').reduce(applyLobbyChange, initial);
  const getIds = (list) => getLobby()[list].map(({ id }) => id);
  const isListed = (list, id) => getIds(list).includes(id);
  const ada = await createTestGuest(node.url);
  const [joined, cancelled] = [await createPublicMatch(ada), await createPublicMatch(ada)];
  await waitUntil(() => isListed('open', joined) && isListed('open', cancelled));
  await (await createTestGuest(node.url)).post(`/matches/${joined}/join`);
  await ada.post(`/matches/${cancelled}/resign`);
  await waitUntil(
    () => isListed('running', joined) && !isListed('open', joined) && !isListed('open', cancelled),
  );
  expect([getIds('open'), getIds('running')]).toEqual([await listMatchIds('status=open'), [joined]]);
  expect(await listMatchIds('status=running')).toEqual([joined]);
  visitor.close();
});

test('a match is hidden while its creator has had no socket and made no request for a minute', async () => {
  const [abortSignal, connected] = [await createTestGuest(node.url), await createTestGuest(node.url)];
  const [hidden, kept] = [await createPublicMatch(abortSignal), await createPublicMatch(connected)];
  const socket = await connected.connect();
  await node.passTime(CREATOR_ABSENCE_TIMEOUT_MS / 2);
  expect(await listMatchIds('limit=2')).toEqual([kept, hidden]);
  await node.passTime(CREATOR_ABSENCE_TIMEOUT_MS / 2 + 1_000);
  expect(await listMatchIds('status=open')).toEqual([kept]);
  await abortSignal.get('/me');
  expect(await listMatchIds('status=open')).toEqual([kept, hidden]);
  socket.close();
});
