import { isInClash, createTestGuest, createGuestMatch, playOn, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { deleteExpiredReadMarks, READ_MARK_RETENTION_MS } from './read-marks.ts';

const node = useNode();

async function findInboxMatch(caller, id) {
  await node.runJobs();
  return (await caller.get('/me/inbox')).matches.find((match) => match.id === id);
}
const markRead = (caller, id, options = {}) => caller.post('/me/inbox/read', { matches: [id], ...options });
const countInboxNotices = (socket) => socket.all('notice').filter(({ type }) => type === 'inbox').length;

test('lists a search, an open match, and a running one with its clock', async () => {
  const { id, empire } = await createGuestMatch(node.url, { clock: 'slow' });
  const open = await empire.post('/matches');
  await empire.post('/pairing');
  expect((await empire.get('/me/inbox')).seek).toMatchObject({ rated: false });
  await empire.ok('DELETE', '/pairing');
  expect(await findInboxMatch(empire, open.id)).toMatchObject({
    status: 'open',
    yourTurn: false,
    clock: null,
  });
  expect(await findInboxMatch(empire, id)).toMatchObject({
    you: 'empire',
    yourTurn: true,
    clock: { running: ['empire', 'rebels'] },
  });
  expect(await (await createTestGuest(node.url)).get('/me/inbox')).toEqual({
    cursor: expect.any(String),
    matches: [],
    seek: null,
    challenges: [],
    items: [],
  });
});

test('a result waits for whoever did not cause it, until it is read or a month old', async () => {
  const [first, second] = [await createGuestMatch(node.url), await createGuestMatch(node.url)];
  // Marking an unfinished match, or another user's match, has no effect.
  await markRead(first.rebels, first.id);
  for (const { empire, path } of [first, second]) await empire.post(`${path}/resign`);
  await markRead(second.rebels, first.id);
  expect(await findInboxMatch(first.empire, first.id)).toBeUndefined();
  expect(await findInboxMatch(second.rebels, first.id)).toBeUndefined();
  expect(await findInboxMatch(first.rebels, first.id)).toMatchObject({
    unreadResult: true,
    status: 'finished',
  });
  expect((await markRead(first.rebels, first.id)).matches).toEqual([]);

  await deleteExpiredReadMarks(node.context.storage.db, Date.now());
  expect(await findInboxMatch(second.rebels, second.id)).toBeDefined();
  await deleteExpiredReadMarks(node.context.storage.db, Date.now() + READ_MARK_RETENTION_MS + 1);
  expect(await findInboxMatch(second.rebels, second.id)).toBeUndefined();
});

test('a match lost on time while away is unread for both', async () => {
  const table = await createGuestMatch(node.url, { clock: 'quick' });
  await playOn(table, isInClash);
  await node.passTime(10 * 60_000);
  for (const player of [table.empire, table.rebels]) {
    const match = await waitUntil(
      async () => (await findInboxMatch(player, table.id))?.unreadResult && findInboxMatch(player, table.id),
    );
    expect(match).toMatchObject({ ending: { cause: 'time' }, clock: null, yourTurn: false });
  }
});

test("the opponent's chat is unread, also after the end, and a spectator's never", async () => {
  const { id, path, empire, rebels } = await createGuestMatch(node.url);
  const socket = await rebels.connect();
  await (await createTestGuest(node.url)).post(`${path}/chat`, { text: 'Psst' });
  await rebels.post(`${path}/chat`, { text: 'Mine' });
  const line = await empire.post(`${path}/chat`, { text: 'Hello' });
  await waitUntil(() => countInboxNotices(socket) > 0);
  await markRead(rebels, id, { chat: false });
  expect((await findInboxMatch(rebels, id)).unreadChat).toEqual([line.id]);
  await rebels.post(`${path}/resign`);
  await markRead(rebels, id);
  expect(await findInboxMatch(rebels, id)).toBeUndefined();
  const late = await empire.post(`${path}/chat`, { phrase: 'goodGame' });
  expect(await findInboxMatch(rebels, id)).toMatchObject({ unreadChat: [late.id], unreadResult: false });
  await rebels.ok('PUT', `/me/blocks/${empire.user.id}`);
  expect(await findInboxMatch(rebels, id)).toBeUndefined();
  socket.close();
});

test('a rematch offer reaches both players, and leaves when it lapses', async () => {
  const { id, path, empire, rebels } = await createGuestMatch(node.url);
  await rebels.post(`${path}/resign`);
  await markRead(empire, id);
  await node.runJobs();
  const socket = await rebels.connect();
  await empire.post(`${path}/rematch`);
  await waitUntil(() => countInboxNotices(socket) > 0);
  for (const player of [empire, rebels])
    expect(await findInboxMatch(player, id)).toMatchObject({
      rematchOfferedBy: 'empire',
      unreadResult: false,
    });
  await node.passTime(11 * 60_000);
  expect(await findInboxMatch(rebels, id)).toBeUndefined();
  socket.close();
});

test('a turn is announced to a player on another page, and not to one at the table', async () => {
  const table = await createGuestMatch(node.url, { clock: 'quick' });
  const sockets = { empire: await table.empire.connect(), rebels: await table.rebels.connect() };
  for (const socket of Object.values(sockets)) await socket.ask('watch', { match: table.id });
  await node.context.presence.flush();
  const { view, version } = await playOn(table, (match) => isInClash(match) && !match.view.choice);
  const [mover, other] = view.turn === 'empire' ? ['empire', 'rebels'] : ['rebels', 'empire'];
  await sockets[other].ask('unwatch', {});
  expect(countInboxNotices(sockets.empire) + countInboxNotices(sockets.rebels)).toBe(0);
  await sockets[mover].ask('move', { match: table.id, version, move: { type: 'play' } });
  await waitUntil(() => countInboxNotices(sockets[other]) === 1);
  Object.values(sockets).forEach((socket) => socket.close());
});

test("a player's other device gets a notice of their own move, their search and the opponent's new name", async () => {
  const { path, empire, rebels } = await createGuestMatch(node.url, { clock: 'slow' });
  const socket = await empire.connect();
  const { legalMoves, version } = await empire.get(path);
  for (const [type, change] of [
    ['inbox', () => empire.post(`${path}/moves`, { move: legalMoves[0], version })],
    ['inbox', () => rebels.ok('PATCH', '/me', { name: 'Renamed' })],
    ['pairing', () => empire.post('/pairing')],
  ]) {
    socket.received.length = 0;
    await change();
    expect(await waitUntil(() => socket.last('notice'))).toEqual({ type });
  }
  await empire.ok('DELETE', '/pairing');
  socket.close();
});

test('a closed user is told why the socket goes', async () => {
  const guest = await createTestGuest(node.url);
  const socket = await guest.connect();
  const { storage, bus } = node.context;
  await storage.db.updateTable('users').set({ closed_at: 1 }).where('id', '=', guest.user.id).execute();
  await storage.db.deleteFrom('sessions').where('user_id', '=', guest.user.id).execute();
  bus.publish('user', guest.user.id);
  await waitUntil(() => socket.disconnected);
  expect(socket.last('notice')).toEqual({ type: 'signedOut', reason: 'closed' });
});

test('other features add items, and one that fails hides nothing', async () => {
  const { id, empire } = await createGuestMatch(node.url);
  const item = { id: 'a', type: 'example', name: 'Bo', waiting: true };
  node.context.inboxes.addSource(() => Promise.reject(new Error('Broken')));
  node.context.inboxes.addSource(async () => ({ items: [item] }));
  expect(await empire.get('/me/inbox')).toMatchObject({ items: [item], matches: [{ id }] });
});
