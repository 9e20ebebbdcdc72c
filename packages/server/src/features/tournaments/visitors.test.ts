import { createRunningMatch, createTestAccount, getErrorSummary, PASSWORD } from '../../testing/accounts.ts';
import { TestClient } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { listRoutes } from '../../transport/catalog.ts';

const CODE = 'sesame';
const FORBIDDEN = '403 needsInvite';
const node = useNode({ INVITE_CODE: CODE });

async function createUser(path, body) {
  const { token, user } = await node.nobody.post(path, body);
  return new TestClient(node.url, token, user);
}
const createGuest = (invite) => createUser('/guests', { invite });
const createTournament = async (options = {}) => {
  const organiser = await createTestAccount(node);
  const { id } = await organiser.post('/tournaments', { name: 'Cup', format: 'swiss', ...options });
  return { id, organiser };
};
const searchUsers = (caller) => getErrorSummary(caller.request('GET', '/users?q=a'));

test('a visitor plays, watches and chats in the tournament that invited them', async () => {
  const { id, organiser } = await createTournament({ bestOf: 3 });
  const [ada, bo, spectator] = [await createGuest(id), await createGuest(id), await createGuest(id)];
  expect(ada.user.visitorOf).toEqual([id]);
  for (const player of [ada, bo]) await player.post(`/tournaments/${id}/join`);
  const [{ match, series }] = (await organiser.post(`/tournaments/${id}/start`)).pairings;
  const socket = await ada.connect();
  const { legalMoves, version } = (await socket.ask('watch', { match })).match;
  expect(await socket.ask('move', { match, version, move: legalMoves[0] })).not.toHaveProperty('error');
  expect(await socket.ask('say', { match, text: 'Hello' })).toMatchObject({ text: 'Hello' });
  expect(await socket.ask('looking', { on: true })).toEqual({});
  socket.close();
  expect((await spectator.get(`/matches/${match}`)).status).toBe('running');
  await bo.post(`/series/${series}/resign`);
  await node.runJobs();
  expect((await spectator.get(`/tournaments/${id}`)).status).toBe('finished');
});

test('a visitor sets, reads and removes standing orders in a match of that tournament', async () => {
  const { id, organiser } = await createTournament({ clock: 'relaxed' });
  const visitor = await createGuest(id);
  for (const player of [visitor, await createGuest(id)]) await player.post(`/tournaments/${id}/join`);
  const [{ match }] = (await organiser.post(`/tournaments/${id}/start`)).pairings;
  const path = `/matches/${match}/orders`;
  expect((await visitor.request('DELETE', path)).status).toBe(200);
  expect((await visitor.request('PUT', path, { forced: true })).status).toBe(200);
  expect(await visitor.get(path)).toEqual({ orders: { forced: true } });
});

test('a visitor sees the season of their tournament, and no other', async () => {
  const { id, organiser } = await createTournament();
  const [own, other] = [
    await organiser.post('/seasons', { name: 'A' }),
    await organiser.post('/seasons', { name: 'B' }),
  ];
  await organiser.ok('PUT', `/tournaments/${id}/season`, { season: own.id });
  const visitor = await createGuest(id);
  expect((await visitor.get(`/seasons/${own.id}`)).name).toBe('A');
  expect(await getErrorSummary(visitor.request('GET', `/seasons/${other.id}`))).toBe(FORBIDDEN);
});

test('a visitor gets nothing else, also after registering', async () => {
  const [{ id }, other] = [await createTournament(), await createTournament({ visibility: 'public' })];
  const table = await createRunningMatch(other.organiser, await createTestAccount(node), {
    visibility: 'public',
    bestOf: 3,
  });
  const { series } = await other.organiser.get(table.path);
  const registered = await createGuest(id);
  await registered.post('/accounts', { username: 'Registered', password: PASSWORD });
  const direct = await createUser('/accounts', { username: 'Direct', password: PASSWORD, invite: id });
  const ids = { matches: table.id, series: series.id, tournaments: other.id };

  for (const visitor of [registered, direct]) {
    const reachable = [];
    for (const { method, path, outsiders, access } of listRoutes(node.context, () => true)) {
      const [, collection] = path.split('/');
      if (outsiders || access === 'probe' || ['me', 'logins'].includes(collection)) continue;
      const url = path.replace(/:\w+/g, ids[collection] ?? other.organiser.user.id);
      if ((await visitor.request(method.toUpperCase(), url)).status !== 403)
        reachable.push(`${method} ${path}`);
    }
    expect(reachable.sort()).toEqual([
      'delete /challenges/:id',
      'get /cards',
      'get /players/:id/portrait',
      'post /progress',
      'post /reports',
    ]);
    expect(await getErrorSummary(visitor.request('PUT', `/me/friends/${other.organiser.user.id}`))).toBe(
      FORBIDDEN,
    );
  }

  const socket = await direct.connect();
  for (const [name, message] of [
    ['lobby', { follow: true }],
    ['watch', { match: table.id }],
    ['watchTournament', { tournament: other.id }],
    ['say', { match: table.id, text: 'Hi' }],
  ])
    expect((await socket.ask(name, message)).error.code).toBe('needsInvite');
  socket.close();
  expect(
    await getErrorSummary(other.organiser.request('POST', '/challenges', { user: direct.user.id })),
  ).toBe('403 unreachable');
});

test("another tournament's id adds that tournament, and the code makes a member for good", async () => {
  const [first, second] = [await createTournament(), await createTournament()];
  const visitor = await createGuest(first.id);
  const redeemInvite = (invite) => visitor.request('POST', '/me/invitations', { invite });
  expect(await getErrorSummary(redeemInvite('wrong'))).toBe(FORBIDDEN);
  expect((await redeemInvite(second.id)).body.user.visitorOf).toEqual([first.id, second.id]);
  expect([(await visitor.get(`/tournaments/${second.id}`)).id, await searchUsers(visitor)]).toEqual([
    second.id,
    FORBIDDEN,
  ]);
  await redeemInvite(CODE);
  expect((await redeemInvite(first.id)).body.user).not.toHaveProperty('visitorOf');
  expect(await searchUsers(visitor)).toBe('200 undefined');
});

test('a whole link is accepted as its code', async () => {
  const { id } = await createTournament();
  expect((await createGuest(` https://club.test/evr/?invite=${CODE}`)).user).not.toHaveProperty('visitorOf');
  expect((await createGuest(`https://club.test/evr/t/${id}`)).user.visitorOf).toEqual([id]);
  await expect(createGuest('https://club.test/?invite=wrong')).rejects.toThrow('needsInvite');
});

test('signing in keeps the wider of the two admissions', async () => {
  const [first, second] = [await createTournament(), await createTournament()];
  const account = await createUser('/accounts', {
    username: 'Merging',
    password: PASSWORD,
    invite: first.id,
  });
  const admissions = [];
  for (const invite of [second.id, CODE, first.id]) {
    await account.post('/me/adoptions', { token: (await createGuest(invite)).token });
    admissions.push((await account.get('/me')).user.visitorOf);
  }
  expect(admissions).toEqual([[first.id, second.id], undefined, undefined]);
});
