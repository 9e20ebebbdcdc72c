import { ARCHIVE_AFTER_MS } from '../../match/archive-jobs.ts';
import {
  dumpDatabase,
  createTestAccount,
  PASSWORD,
  getErrorSummary,
  createRunningMatch,
} from '../../testing/accounts.ts';
import { TestClient, isInClash, createTestGuest, playOn, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();
const requestLinkLogin = ({ code }) => node.nobody.request('POST', '/device-links/login', { code });

test('a link seats a guest on a second device, once, and the first stays seated', async () => {
  const ada = await createTestGuest(node.url, 'Ada');
  const { path } = await createRunningMatch(ada, await createTestGuest(node.url));
  const link = await ada.post('/me/device-link');
  expect(await dumpDatabase(node)).not.toContain(link.code);
  expect(await node.nobody.post('/device-links/owner', link)).toEqual({
    user: { id: ada.user.id, name: 'Ada' },
  });
  const responses = await Promise.all([requestLinkLogin(link), requestLinkLogin(link)]);
  expect(responses.map(({ status }) => status).sort()).toEqual([201, 404]);
  const phone = new TestClient(node.url, responses.find(({ status }) => status === 201).body.token);
  expect([(await phone.get(path)).you, (await ada.get(path)).you]).toEqual(['empire', 'empire']);
});

test.each([
  [
    'expired',
    () => node.context.storage.db.updateTable('device_links').set({ expires_at: Date.now() }).execute(),
  ],
  ['been replaced', (ada) => ada.post('/me/device-link')],
  ['lost its session', (ada) => ada.ok('DELETE', '/logins/current')],
  ["become an account's", (ada) => ada.post('/accounts', { username: 'Registered', password: PASSWORD })],
])('a link that has %s is rejected', async (_, invalidateLink) => {
  const ada = await createTestGuest(node.url);
  const link = await ada.post('/me/device-link');
  await invalidateLink(ada);
  expect(await getErrorSummary(requestLinkLogin(link))).toBe('404 notFound');
});

test("a guest's matches follow them into an account, but for those against the account", async () => {
  const [guest, bo, account] = [
    await createTestGuest(node.url),
    await createTestGuest(node.url),
    await createTestAccount(node),
  ];
  const running = await createRunningMatch(guest, bo, { clock: 'slow' });
  const before = await playOn(running, isInClash).then(() => guest.get(running.path));
  await guest.post(`${running.path}/chat`, { text: 'Hello' });
  const open = await guest.post('/matches');
  const staying = [
    await createRunningMatch(guest, account),
    await createRunningMatch(guest, account, { bestOf: 3 }),
  ];
  const blockedUser = await createTestGuest(node.url);
  await guest.ok('PUT', `/me/blocks/${blockedUser.user.id}`);
  await guest.post('/pairing', {});
  const opponent = await bo.connect();
  await opponent.ask('watch', { match: running.id });

  const requestAdoption = (token) => account.request('POST', '/me/adoptions', { token });
  const { moved, left } = (await requestAdoption(guest.token)).body;
  expect([moved.sort(), left.sort()]).toEqual([
    [running.id, open.id].sort(),
    staying.map(({ id }) => id).sort(),
  ]);
  expect((await requestAdoption(guest.token)).body.moved).toEqual([]);
  expect(await getErrorSummary(requestAdoption((await createTestAccount(node)).token))).toBe('404 notFound');

  expect(await account.get(running.path)).toMatchObject({ you: 'empire', view: before.view });
  expect((await guest.get(running.path)).you).toBeNull();
  await waitUntil(() => opponent.last('match')?.seats.empire.name === account.user.name);
  opponent.close();
  expect(await account.get('/me/data')).toMatchObject({
    chat: [{ text: 'Hello' }],
    blocks: [{ user: blockedUser.user.id }],
  });
  expect([(await guest.get('/pairing')).seek, (await account.get('/pairing')).seek?.rated]).toEqual([
    null,
    false,
  ]);

  expect((await bo.post(`/matches/${open.id}/join`)).status).toBe('running');
  expect((await playOn({ ...running, empire: account })).status).toBe('finished');
  expect((await node.nobody.request('GET', `${running.path}/replay`)).text).toContain(account.user.name);
});

describe("a guest's series", () => {
  /** The guest has won match 1 of 3, that match is archived, and the series is in its break. */
  async function createSeriesAfterFirstWin(opponent) {
    const guest = await createTestGuest(node.url);
    const first = await createRunningMatch(guest, opponent, { bestOf: 3 });
    const { series } = await opponent.post(`${first.path}/resign`);
    await node.passTime(ARCHIVE_AFTER_MS);
    await node.runJobs();
    return { guest, first, read: () => node.nobody.get(`/series/${series.id}`) };
  }
  const markReady = (player, { path }) => player.post(`${path}/rematch`);

  test.each(['in the break', 'in the second match'])('follows them %s, with its score', async (when) => {
    const [bo, account] = [await createTestGuest(node.url), await createTestAccount(node)];
    const { guest, first, read } = await createSeriesAfterFirstWin(bo);
    await markReady(bo, first);
    if (when === 'in the second match') await markReady(guest, first);
    const played = (await read()).matches.map(({ id }) => id);

    expect(await account.post('/me/adoptions', { token: guest.token })).toEqual({ moved: played, left: [] });
    expect((await read()).players).toMatchObject([
      { user: { id: account.user.id }, wins: 1 },
      { user: { id: bo.user.id }, wins: 0 },
    ]);
    const second = `/matches/${(await markReady(account, first)).series.next}`;
    expect(await account.get(second)).toMatchObject({ status: 'running', you: 'rebels' });
    await bo.post(`${second}/resign`);
    expect(await read()).toMatchObject({ status: 'finished', winner: account.user.id });
    expect((await node.nobody.request('GET', `${first.path}/replay`)).text).toContain(account.user.name);
  });

  test('brings its results along, to be counted once and still unread', async () => {
    const [bo, account] = [await createTestGuest(node.url), await createTestAccount(node)];
    const { guest, first } = await createSeriesAfterFirstWin(bo);
    await bo.post(`${first.path}/chat`, { text: 'Read' });
    await guest.post('/me/inbox/read', { matches: [first.id], result: false });
    const line = await bo.post(`${first.path}/chat`, { text: 'Unread' });
    await account.post('/me/adoptions', { token: guest.token });
    await account.post('/me/adoptions', { token: guest.token });

    expect((await account.get('/me/inbox')).matches).toMatchObject([
      { id: first.id, unreadResult: true, unreadChat: [line.id] },
    ]);
    expect((await guest.get('/me/inbox')).matches).toEqual([]);
    expect((await account.get('/me/data')).record).toMatchObject([{ side: 'empire', wins: 1 }]);
    expect((await guest.get('/me/data')).record).toEqual([]);
  });

  test('follows them although its next match starts in the same moment', async () => {
    const [bo, account] = [await createTestGuest(node.url), await createTestAccount(node)];
    const { guest, first, read } = await createSeriesAfterFirstWin(bo);
    await markReady(guest, first);
    const { matches } = node.context;
    const startNextMatch = matches.startNextMatch.bind(matches);
    jest.spyOn(matches, 'startNextMatch').mockImplementationOnce(async (...args) => {
      await account.post('/me/adoptions', { token: guest.token });
      return startNextMatch(...args);
    });
    await markReady(bo, first);
    expect((await read()).matches[1].seats.rebels.id).toBe(account.user.id);
  });

  test('is named as left behind in its break, if it is against the account', async () => {
    const account = await createTestAccount(node);
    const { guest, first } = await createSeriesAfterFirstWin(account);
    const requestAdoption = () => account.post('/me/adoptions', { token: guest.token });
    expect(await requestAdoption()).toEqual({ moved: [], left: [first.id] });
    expect((await guest.get('/me/inbox')).matches).toMatchObject([{ id: first.id, unreadResult: true }]);
    await account.post(`/series/${(await account.get(first.path)).series.id}/resign`);
    expect(await requestAdoption()).toEqual({ moved: [], left: [first.id] });
  });
});
