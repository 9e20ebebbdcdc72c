import { getUsernameKey } from '@evr/protocol';
import { computeLookAlikeKey } from '../../platform/unicode/look-alikes.ts';
import {
  dumpDatabase,
  createTestAccount,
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

const node = useNode();

const createAccounts = (...names) => Promise.all(names.map((name) => createTestAccount(node, name)));
const getNames = (people) => people.map(({ name }) => name);
const searchNames = async (text, caller = node.nobody) =>
  getNames((await caller.get(`/users?q=${encodeURIComponent(text)}`)).users);
const requestFriendship = (from, to) => from.ok('PUT', `/me/friends/${to.user.id}`);
const requestChallenge = (from, to) =>
  getErrorSummary(from.request('POST', '/challenges', { user: to.user.id }));

test('a search finds accounts by the start of any word, in any case and script, with or without accents', async () => {
  await createAccounts('Åsa', 'åsa_b', 'İpek', 'Οδυσσέας', 'O’Neill', 'Yıldız', 'Dana Lee', 'SørenLeek');
  await createTestGuest(node.url, 'Åsa the guest');
  expect(await searchNames('ÅS')).toEqual(['Åsa', 'åsa_b']);
  expect(await Promise.all(['ip', 'ΟΔΥΣ', "o'n", 'YILD', 'b åsa'].map((text) => searchNames(text)))).toEqual([
    ['İpek'],
    ['Οδυσσέας'],
    ['O’Neill'],
    ['Yıldız'],
    ['åsa_b'],
  ]);
  expect(await searchNames('asa')).toEqual(['Åsa', 'åsa_b']);
  expect(await searchNames('lee')).toEqual(['Dana Lee', 'SørenLeek']);
  for (const text of ['soren', 'sorenle']) expect(await searchNames(text)).toEqual(['SørenLeek']);
  expect([await searchNames('oneill'), await searchNames('οδυσσεα')]).toEqual([['O’Neill'], ['Οδυσσέας']]);
  for (const text of ['', '%', '_', 'sa', '\0']) expect(await searchNames(text)).toEqual([]);
  expect((await signIn(node, "o'neill")).user.name).toBe('O’Neill');
});

test('a look-alike in another script is rejected as one, and names that only share consonants are not', async () => {
  await createAccounts('Bepa', 'Мария', 'काम', 'कम', 'かき', 'がき');
  const getRegistrationError = async (username) => {
    const { status, body } = await node.nobody.request('POST', '/accounts', { username, password: PASSWORD });
    return [status, body.error.code, body.error.text?.fault];
  };
  for (const name of ['Вера', 'ВОТ', 'Bépa'])
    expect(await getRegistrationError(name)).toEqual([409, 'taken', 'lookAlike']);
  for (const name of ['BEPA', 'МАРИЯ'])
    expect(await getRegistrationError(name)).toEqual([409, 'taken', undefined]);
  expect(await getRegistrationError('Mария')).toEqual([400, 'malformed', undefined]);
  // The keys as release 1.0 stored them.
  expect(['Łukasz', 'Søren.1', 'Đorđe Öm', 'Œuvre'].map(computeLookAlikeKey)).toEqual([
    'lukasz',
    'søren-l',
    'ðorðe-öm',
    'œuvre',
  ]);
  expect(computeLookAlikeKey('Ștefan')).toBe(getUsernameKey('Stefan'));
});

test('a friendship needs consent, opens challenges to friends only, and ends with a block', async () => {
  const [ada, bo, cy] = await createAccounts('Ada', 'Bo', 'Cy');
  await bo.ok('PATCH', '/me/preferences', { friendsOnly: true });
  for (let attempt = 0; attempt < 2; attempt++)
    expect(await requestFriendship(ada, bo)).toEqual({ friendship: 'sent' });
  expect(await requestChallenge(ada, bo)).toBe('403 friendsOnly');
  await requestFriendship(cy, bo);
  const { items } = await bo.get('/me/inbox');
  const sendInboxAction = ({ method, path }) => bo.ok(method, `/${path}`);
  await sendInboxAction(items.find(({ name }) => name === 'Ada').accept);
  await sendInboxAction(items.find(({ name }) => name === 'Cy').decline);
  expect((await bo.get('/me/inbox')).items).toEqual([]);
  expect(await ada.get('/me/friends')).toMatchObject({
    friends: [{ name: 'Bo', challengeable: true }],
    sent: [],
  });
  expect(await cy.get('/users/Bo/relation')).toMatchObject({
    friendship: 'none',
    person: { challengeable: false },
  });
  expect(await requestChallenge(ada, bo)).toBe('201 undefined');

  await bo.ok('PUT', `/me/blocks/${ada.user.id}`);
  expect((await ada.get('/me/friends')).friends).toEqual([]);
  expect(await getErrorSummary(ada.request('PUT', `/me/friends/${bo.user.id}`))).toBe('403 unreachable');
  expect([await searchNames('Bo', ada), await searchNames('Ada', bo), await searchNames('Bo', cy)]).toEqual([
    [],
    [],
    ['Bo'],
  ]);
  expect(await ada.get(`/me/unreachable?users=${bo.user.id},${cy.user.id}`)).toEqual({
    unreachable: [bo.user.id],
  });
});

test('presence shows a public match to watch, never a private one, and nothing of somebody who hides', async () => {
  const [di, ed, flo, gus] = await createAccounts('Di', 'Ed', 'Flo', 'Gus');
  // Users of earlier tests count as online until their presence expires.
  await node.passTime(120_000);
  const sockets = await Promise.all(
    [di, ed, flo, gus, await createTestGuest(node.url)].map((caller) => caller.connect()),
  );
  try {
    const { id } = await createRunningMatch(di, ed, { clock: 'steady', visibility: 'public' });
    await createRunningMatch(flo, gus, { clock: 'steady' });
    const listOnlineUsers = async () =>
      (await node.nobody.get('/online')).users.filter(({ name }) => /^(Di|Flo)$/.test(name));
    await waitUntil(async () => (await listOnlineUsers()).length === 2);
    expect(await listOnlineUsers()).toMatchObject([
      { name: 'Di', presence: 'playing', watch: id },
      { name: 'Flo', presence: 'playing', watch: null },
    ]);
    await waitUntil(async () => (await node.nobody.get('/online')).others === 5);
    expect(await di.get('/online/count')).toEqual({ others: 4 });
    await di.ok('PATCH', '/me/preferences', { hidePresence: true });
    expect(getNames(await listOnlineUsers())).toEqual(['Flo']);
    expect(await node.nobody.get('/online/count')).toEqual({ others: 4 });
    expect((await getProfile(di)).online).toBe(false);
    expect((await node.nobody.get('/users?q=Di')).users).toMatchObject([
      { presence: 'offline', watch: null },
    ]);
  } finally {
    for (const socket of sockets) socket.close();
  }
});

test('results make a record, a recent opponent, a leaderboard rank, and a history by their end', async () => {
  const [hal, ivy] = await createAccounts('Hal', 'Ivy');
  const slow = await createWonMatch(hal, ivy, { visibility: 'public' });
  const [second, third] = [
    await createWonMatch(ivy, hal, { visibility: 'public' }),
    await createWonMatch(hal, ivy, RATED),
  ];
  await node.context.storage.db
    .updateTable('matches')
    .set({ finished_at: Date.now() + 1000 })
    .where('id', '=', slow.id)
    .execute();
  const listMatchIds = async (path) => (await hal.get(path)).matches.map(({ id }) => id);
  expect(await listMatchIds('/me/matches?status=finished')).toEqual([slow.id, third.id, second.id]);
  expect(await listMatchIds(`/me/matches?status=finished&limit=1&before=${slow.id}`)).toEqual([third.id]);
  const { matches } = await node.nobody.get('/users/Hal/matches');
  expect(matches).toMatchObject([{ id: slow.id, vp: { empire: 0, rebels: 0 } }, { id: second.id }]);
  expect((await hal.get('/users/Ivy/relation')).record).toEqual({ wins: 2, losses: 1, draws: 0 });
  expect(getNames((await hal.get('/me/friends')).recent)).toEqual(['Ivy']);
  const { players, provisional } = await node.nobody.get('/leaderboard');
  expect([players, getNames(provisional).toSorted()]).toEqual([[], ['Hal', 'Ivy']]);
  expect(provisional).toContainEqual(expect.objectContaining({ id: hal.user.id, name: 'Hal' }));
});

test('friends and preferences are exported, and are deleted with the account', async () => {
  const [jo, kim] = await createAccounts('Jo', 'Kim');
  await requestFriendship(jo, kim);
  await requestFriendship(kim, jo);
  await jo.ok('PATCH', '/me/preferences', { language: 'sv' });
  expect(await jo.get('/me/data')).toMatchObject({
    friends: [{ user: kim.user.id, friendship: 'friends' }],
    preferences: { language: 'sv' },
  });
  await jo.post('/me/deletion', { password: PASSWORD });
  const { friendships, preferences } = JSON.parse(await dumpDatabase(node));
  expect(JSON.stringify([friendships, preferences])).not.toContain(jo.user.id);
  expect(await searchNames('Jo')).toEqual([]);
  expect(await kim.get(`/me/unreachable?users=${jo.user.id}`)).toEqual({ unreachable: [jo.user.id] });
});

test('a search and the leaderboard page to their ends, with the provisional after the established', async () => {
  const names = Array.from({ length: 105 }, (_, n) => `Zed ${1000 + n}`);
  for (const [n, name] of names.entries()) {
    const established = n < 3 && { ranked_until: Date.now() + 60_000 };
    await createTestAccount(node, name, {
      rating: established ? 1000 - n : 3000 - n,
      rated_at: Date.now(),
      ...established,
    });
  }
  async function listAllPages(path, getRows) {
    const rows = [];
    for (let page = { next: 0 }; page.next !== null; rows.push(...getRows(page)))
      page = await node.nobody.get(`${path}offset=${page.next}`);
    return getNames(rows).filter((name) => name.startsWith('Zed'));
  }
  expect(await listAllPages('/users?q=zed&', ({ users }) => users)).toEqual(names);
  expect(
    await listAllPages('/leaderboard?', ({ players, provisional }) => [...players, ...provisional]),
  ).toEqual(names);
});

test('a friend who comes online, starts a live match or leaves causes a `friends` notice', async () => {
  const [ada, bo] = await createAccounts(undefined, undefined);
  await requestFriendship(ada, bo);
  await requestFriendship(bo, ada);
  const socket = await ada.connect();
  let friendSocket;
  const opponent = await createTestGuest(node.url);
  for (const [presence, change] of [
    ['online', async () => (friendSocket = await bo.connect())],
    ['playing', () => createRunningMatch(bo, opponent, { clock: 'quick' })],
    ['offline', () => friendSocket.close()],
  ]) {
    await node.passTime(5_000);
    await socket.ask('unwatch', {});
    socket.received.length = 0;
    await change();
    await waitUntil(() => socket.last('notice')?.type === 'friends');
    expect((await ada.get('/me/friends')).friends).toMatchObject([{ presence }]);
  }
  socket.close();
});
