import {
  playToClash,
  createTestAccount,
  createModerator,
  PASSWORD,
  getProfile,
  RATED,
  getErrorSummary,
  createRunningMatch,
  signIn,
  createWonMatch,
} from '../../testing/accounts.ts';
import { createTestGuest, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { setModerator } from './set-moderator.ts';

const node = useNode();
let moderator;
beforeAll(async () => (moderator = await createModerator(node)));

const postModeratorAction = (type, { user }, extraFields = {}) =>
  moderator.request('POST', '/moderation/actions', { type, user: user.id, ...extraFields });
const listReports = async (status = 'open') =>
  (await moderator.get(`/moderation/reports?status=${status}`)).reports;
const getTexts = (lines) => lines.map(({ text }) => text);

async function connectWatcher(caller, { id }) {
  const socket = await caller.connect();
  await socket.ask('watch', { match: id });
  return socket;
}

test('a block stops chat both ways, on open sockets too, until it is lifted', async () => {
  const [ada, bo] = [await createTestAccount(node), await createTestGuest(node.url)];
  const table = await createRunningMatch(ada, bo, { visibility: 'public' });
  const sockets = await Promise.all([ada, bo, node.nobody].map((caller) => connectWatcher(caller, table)));
  expect((await ada.ok('PUT', `/me/blocks/${bo.user.id}`)).users).toEqual([bo.user]);
  await bo.post(`${table.path}/chat`, { text: 'From Bo' });
  await ada.post(`${table.path}/chat`, { text: 'From Ada' });
  await waitUntil(() => sockets[2].all('chat').length === 2);
  expect(getTexts((await ada.get(`${table.path}/chat`)).lines)).toEqual(['From Ada']);
  expect(getTexts((await bo.get(`${table.path}/chat`)).lines)).toEqual(['From Bo']);

  await ada.ok('DELETE', `/me/blocks/${bo.user.id}`);
  await bo.post(`${table.path}/chat`, { text: 'Sorry' });
  await waitUntil(() => sockets.every((socket) => socket.last('chat').text === 'Sorry'));
  expect(sockets.map((socket) => getTexts(socket.all('chat')))).toEqual([
    ['From Ada', 'Sorry'],
    ['From Bo', 'Sorry'],
    ['From Bo', 'From Ada', 'Sorry'],
  ]);
  for (const socket of sockets) socket.close();
});

test('a block stops challenges, joining and rematches both ways', async () => {
  const [ada, bo] = [await createTestAccount(node), await createTestAccount(node)];
  const { id } = await createWonMatch(ada, bo);
  await ada.ok('PUT', `/me/blocks/${bo.user.id}`);
  for (const [one, other] of [
    [ada, bo],
    [bo, ada],
  ]) {
    const open = await other.post('/matches');
    for (const path of ['/challenges', `/matches/${open.id}/join`, `/matches/${id}/rematch`])
      expect(await getErrorSummary(one.request('POST', path, { user: other.user.id }))).toBe(
        '403 unreachable',
      );
  }
});

test('a report brings its match and all its chat to the moderators, once, until it is resolved', async () => {
  const [ada, bo, heckler] = [
    await createTestAccount(node),
    await createTestAccount(node),
    await createTestGuest(node.url),
  ];
  const table = await createRunningMatch(ada, bo);
  const report = { user: heckler.user.id, match: table.id, reason: 'abuse' };
  expect(await getErrorSummary(ada.request('POST', '/reports', report))).toBe('409 illegal');
  await heckler.post(`${table.path}/chat`, { text: '<b>Boo</b>' });
  await ada.post('/reports', { ...report, note: 'Rude' });
  await bo.post(`${table.path}/chat`, { text: 'Hm' });
  await ada.post('/reports', report);
  const open = await listReports();
  expect(open).toMatchObject([
    { reporter: ada.user, subject: heckler.user, note: 'Rude', match: { id: table.id } },
  ]);
  expect(getTexts(open[0].chat)).toEqual(['<b>Boo</b>', 'Hm']);

  expect(await getErrorSummary(postModeratorAction('close', bo, { report: open[0].id }))).toBe(
    '404 notFound',
  );
  expect((await getProfile(bo)).closed).toBe(false);
  await postModeratorAction('dismiss', heckler, { report: open[0].id });
  expect([await listReports(), await listReports('resolved')]).toEqual([[], open]);
});

test.each([
  ['private', ['From a spectator']],
  ['public', ['From a player', 'From a spectator']],
])("a spectator's report of a %s match discloses %j", async (visibility, expectedTexts) => {
  const [ada, bo] = [await createTestGuest(node.url), await createTestGuest(node.url)];
  const table = await createRunningMatch(ada, bo, { visibility });
  await ada.post(`${table.path}/chat`, { text: 'From a player' });
  await moderator.post(`${table.path}/chat`, { text: 'From a spectator' });
  await moderator.post('/reports', { user: ada.user.id, match: table.id, reason: 'abuse' });
  const [report] = await listReports();
  await postModeratorAction('dismiss', ada, { report: report.id });
  expect(getTexts(report.chat)).toEqual(expectedTexts);
});

test('a mute applies immediately on an open socket, and ends when it is lifted or expires', async () => {
  const [ada, bo] = [await createTestAccount(node), await createTestAccount(node)];
  const table = await createRunningMatch(ada, bo);
  const socket = await connectWatcher(ada, table);
  const sendChatPhrase = async () =>
    (await socket.ask('say', { match: table.id, phrase: 'hello' })).error?.code;
  const expireMute = () =>
    node.context.storage.db
      .updateTable('users')
      .set({ muted_until: Date.now() })
      .where('id', '=', ada.user.id)
      .execute();
  for (const endMute of [() => postModeratorAction('unmute', ada), expireMute]) {
    await postModeratorAction('mute', ada, { hours: 2 });
    expect(await sendChatPhrase()).toBe('muted');
    expect((Date.parse((await ada.get('/me')).user.mutedUntil) - Date.now()) / 3_600_000).toBeCloseTo(2, 1);
    await endMute();
    expect(await sendChatPhrase()).toBeUndefined();
  }
  expect(socket.all('notice')).toContainEqual({ type: 'user' });
  socket.close();
});

test('a new name shows at once, and the old one is hidden but still signs in', async () => {
  const [rude, guest] = [await createTestAccount(node, 'Rudeword'), await createTestGuest(node.url)];
  const socket = await connectWatcher(guest, await createRunningMatch(rude, guest));
  expect(await getErrorSummary(postModeratorAction('rename', rude, { name: moderator.user.name }))).toBe(
    '409 taken',
  );
  expect(await getErrorSummary(postModeratorAction('rename', rude, { name: 'Admin' }))).toBe('400 malformed');
  expect((await postModeratorAction('rename', rude, { name: 'Polite' })).body).toMatchObject({
    detail: 'Rudeword',
    subject: { name: 'Polite' },
  });
  await waitUntil(() => socket.last('match')?.seats.empire.name === 'Polite');
  socket.close();
  expect((await node.nobody.request('GET', '/users/Rudeword')).status).toBe(404);
  for (const name of ['Rudeword', 'Polite']) expect((await signIn(node, name)).user.name).toBe('Polite');

  await postModeratorAction('mute', guest, { hours: 1 });
  expect(await getErrorSummary(guest.request('PATCH', '/me', { name: 'Rudeword' }))).toBe('403 muted');
  await postModeratorAction('unmute', guest);
  await postModeratorAction('rename', guest, { name: 'Guest 1' });
  expect(await getErrorSummary(guest.request('PATCH', '/me', { name: 'Rudeword' }))).toBe('403 forbidden');
});

test('closing an account closes its sockets, ends its matches and keeps it out, until it is reopened', async () => {
  const cheat = await createTestAccount(node, undefined, { deviation: 60, opponents: 3 });
  const victim = await createTestAccount(node);
  const table = await playToClash(cheat, victim, RATED);
  const socket = await connectWatcher(cheat, table);
  await postModeratorAction('close', cheat, { note: 'Cheating' });
  await waitUntil(() => socket.disconnected);
  expect((await victim.get(table.path)).result).toEqual({ winner: 'rebels', reason: 'resign' });
  const requestLogin = (password) =>
    getErrorSummary(node.nobody.request('POST', '/logins', { username: cheat.user.name, password }));
  expect([await requestLogin(PASSWORD), await requestLogin('wrong')]).toEqual([
    '403 closed',
    '401 wrongLogin',
  ]);
  expect(await getErrorSummary(victim.request('POST', `${table.path}/rematch`))).toBe('403 unreachable');
  const countRankedPlayers = async () => (await node.nobody.get('/leaderboard')).players.length;
  expect(await countRankedPlayers()).toBe(0);

  await postModeratorAction('reopen', cheat);
  expect([(await signIn(node, cheat.user.name)).user.id, await countRankedPlayers()]).toEqual([
    cheat.user.id,
    1,
  ]);
  expect((await moderator.get('/moderation/actions?limit=2')).actions).toMatchObject([
    { type: 'reopen' },
    { type: 'close', note: 'Cheating', moderator: { id: moderator.user.id }, subject: { id: cheat.user.id } },
  ]);
});

test('an appointment applies from the next request, is logged, and exempts the user from other moderators', async () => {
  const colleague = await createModerator(node);
  await moderator.post('/reports', { user: colleague.user.id, reason: 'other' });
  expect((await colleague.get('/moderation/reports')).reports).toEqual([]);
  expect(await getErrorSummary(postModeratorAction('close', colleague))).toBe('403 forbidden');
  await setModerator(node.context.storage, colleague.user.name.toLowerCase(), false);
  expect(await getErrorSummary(colleague.request('GET', '/moderation/reports'))).toBe('403 forbidden');
  expect((await moderator.get('/moderation/actions?limit=2')).actions).toMatchObject([
    { type: 'remove', moderator: null },
    { type: 'appoint' },
  ]);
  await expect(setModerator(node.context.storage, 'Nobody', true)).rejects.toThrow('no such user');
});
