import {
  playToClash,
  createTestAccount,
  RATED,
  getErrorSummary,
  createRunningMatch,
  signIn,
} from '../../testing/accounts.ts';
import { createTestGuest, waitUntil } from '../../testing/client.ts';
import { startNode } from '../../testing/node.ts';
import { MAX_LISTED_CHALLENGES } from './challenges.ts';
import { pairSeeks } from './pair-seeks.ts';

let node;
const sockets = [];
beforeEach(async () => (node = await startNode()));
afterEach(() => {
  for (const socket of sockets.splice(0)) socket.close();
  return node.stop();
});

/** Creates an account with a connected socket. */
async function createOnlineAccount(rating = 1500) {
  const caller = await createTestAccount(node, undefined, { rating });
  caller.socket = await caller.connect();
  sockets.push(caller.socket);
  return caller;
}

const startSearch = (caller, rated = false) => caller.post('/pairing', { rated });

async function getPairingAfter(ms, caller) {
  await node.passTime(ms);
  await node.context.queue.runRound();
  return caller.get('/pairing');
}

describe('quick pairing', () => {
  test('seats two who want the same kind of match, once, and tells the one who waited', async () => {
    const [ada, bo, guest] = [
      await createOnlineAccount(),
      await createOnlineAccount(),
      await createTestGuest(node.url),
    ];
    await startSearch(ada, true);
    expect(await startSearch(await signIn(node, ada.user.name), true)).toMatchObject({
      seek: { rated: true },
      match: null,
    });
    expect((await startSearch(guest)).match).toBeNull();
    const { match } = await startSearch(bo, true);
    await waitUntil(() => ada.socket.all('notice').some(({ type }) => type === 'pairing'));
    expect(await ada.get(`/matches/${match}`)).toMatchObject({
      status: 'running',
      you: expect.any(String),
      settings: { ...RATED, visibility: 'public' },
    });
    expect(await startSearch(ada)).toEqual({ seek: null, match });
    expect(await ada.ok('DELETE', '/pairing')).toEqual({ seek: null, match });
    expect((await guest.get('/pairing')).match).toBeNull();
  });

  test('widens the window with the wait', async () => {
    const [low, high] = [await createOnlineAccount(1300), await createOnlineAccount(1900)];
    for (const caller of [low, high]) await startSearch(caller, true);
    expect((await getPairingAfter(5_000, low)).match).toBeNull();
    expect((await getPairingAfter(15_000, low)).match).not.toBeNull();
  });

  test('gives whoever has waited longest the closest rating', () => {
    const seeks = Object.entries({ first: 1500, far: 1640, near: 1450, last: 1600 }).map(
      ([user_id, rating], since) => ({ user_id, rating, rated: 1, since }),
    );
    const pairs = pairSeeks(seeks, () => false, 10).map((pair) => pair.map(({ user_id }) => user_id));
    expect(pairs).toEqual([
      ['first', 'near'],
      ['far', 'last'],
    ]);
  });

  test.each([
    ['has left the queue', (ada) => ada.ok('DELETE', '/pairing')],
    ['has signed out', async (ada) => (await signIn(node, ada.user.name)).ok('DELETE', '/logins/current')],
    ['has blocked the other', (ada, bo) => ada.ok('PUT', `/me/blocks/${bo.user.id}`)],
    ['has sat down with a friend', async (ada) => createRunningMatch(ada, await createTestGuest(node.url))],
    [
      'has closed the page',
      (ada) => {
        ada.socket.close();
        return waitUntil(async () => !(await node.nobody.get(`/users/${ada.user.name}`)).listOnlineUsers);
      },
    ],
  ])('passes over a player who %s', async (_, leave) => {
    const [ada, bo] = [await createOnlineAccount(), await createOnlineAccount()];
    await startSearch(ada);
    await leave(ada, bo);
    expect((await startSearch(bo)).match).toBeNull();
    expect(await getPairingAfter(60_000, bo)).toMatchObject({ seek: { rated: false }, match: null });
  });

  test('goes on during a match against a bot', async () => {
    const [ada, bo] = [await createOnlineAccount(), await createOnlineAccount()];
    await startSearch(ada);
    await ada.post('/matches', { opponent: 'bot:easy', clock: 'quick' });
    expect((await startSearch(bo)).match).not.toBeNull();
  });
});

describe('abandoning', () => {
  const PUBLIC = { clock: 'quick', visibility: 'public' };
  async function countAbandonments(...callers) {
    await node.runJobs();
    return Promise.all(callers.map(async (caller) => (await caller.get('/me/data')).abandoned.length));
  }

  test('is forgiven twice, then delays the search more each time, and is forgotten after a day', async () => {
    const [leaver, other] = [await createOnlineAccount(), await createOnlineAccount()];
    const delays = [];
    for (let time = 0; time < 4; time++) {
      await leaver.post(`${(await createRunningMatch(leaver, other, PUBLIC)).path}/abort`);
      await node.runJobs();
      delays.push(Math.round((await startSearch(leaver)).seek.delay / 60_000));
      await leaver.ok('DELETE', '/pairing');
    }
    expect(delays).toEqual([0, 0, 2, 4]);
    await startSearch(leaver);
    expect(await startSearch(other)).toMatchObject({ seek: { delay: 0 }, match: null });
    const { match } = await getPairingAfter(240_000, other);
    await other.post(`/matches/${match}/resign`);
    await node.passTime(24 * 3_600_000);
    await leaver.post(`${(await createRunningMatch(leaver, other, PUBLIC)).path}/abort`);
    expect((await startSearch(leaver)).seek.delay).toBe(0);
  });

  test('is held against the one who left or never came, and not the one who stayed', async () => {
    const [stayer, leaver] = [await createOnlineAccount(), await createOnlineAccount()];
    for (const start of [playToClash, createRunningMatch]) {
      const { id, path } = await start(stayer, leaver, PUBLIC);
      if (start === playToClash && (await stayer.get(path)).legalMoves.length > 0)
        await stayer.post(`${path}/moves`, {
          move: { type: 'play' },
          version: (await stayer.get(path)).version,
        });
      await stayer.socket.ask('watch', { match: id });
      await node.passTime(60_000);
      await stayer.post(`${path}/claim`);
    }
    expect(await countAbandonments(stayer, leaver)).toEqual([0, 2]);
  });

  test('is held against a host who had left, and not against the visitor who aborts', async () => {
    const visitor = await createOnlineAccount();
    for (let time = 0; time < 3; time++) {
      const host = await createTestAccount(node);
      const { id, you } = await host.post('/matches', PUBLIC);
      await node.passTime(2_000);
      await visitor.post(`/matches/${id}/join`);
      expect((await visitor.post(`/matches/${id}/abort`)).ending).toEqual({ cause: 'absent', sides: [you] });
      expect(await countAbandonments(visitor, host)).toEqual([0, 1]);
    }
  });

  test('is not resigning, or calling off a private match', async () => {
    const [ada, bo] = [await createOnlineAccount(), await createOnlineAccount()];
    await ada.post(`${(await createRunningMatch(ada, bo, PUBLIC)).path}/resign`);
    await ada.post(`${(await createRunningMatch(ada, bo, { clock: 'quick' })).path}/abort`);
    expect(await countAbandonments(ada, bo)).toEqual([0, 0]);
  });

  test.each([
    ['spent on one move', 0, 1],
    ['used up over several moves', 170_000, 0],
  ])('running out of time at the table: a clock that was %s', async (_, usedBefore, expected) => {
    const [ada, bo] = [await createOnlineAccount(), await createOnlineAccount()];
    const table = await playToClash(ada, bo, PUBLIC);
    for (const { socket } of [ada, bo]) await socket.ask('watch', { match: table.id });
    const { view, version } = await ada.get(table.path);
    const [slow, other] = view.turn === 'empire' ? [ada, bo] : [bo, ada];
    await node.passTime(usedBefore);
    await slow.post(`${table.path}/moves`, { move: { type: 'play' }, version });
    await other.post(`${table.path}/moves`, { move: { type: 'play' }, version: version + 1 });
    await node.passTime((await ada.get(table.path)).clock.remaining[view.turn]);
    expect((await waitUntil(async () => (await ada.get(table.path)).result)).reason).toBe('time');
    expect(await countAbandonments(slow, other)).toEqual([expected, 0]);
  });
});

describe('a challenge', () => {
  const listChallenges = async (caller) => (await caller.get('/challenges')).challenges;
  const acceptChallenge = (caller, { id }) => caller.request('POST', `/challenges/${id}/accept`);

  test('is heard at once, and accepting it starts one match on its terms', async () => {
    const [ada, bo] = [await createOnlineAccount(), await createOnlineAccount()];
    const challenge = await ada.post('/challenges', { user: bo.user.id, rated: true, clock: 'relaxed' });
    await waitUntil(() => bo.socket.last('notice')?.type === 'challenges');
    expect(await listChallenges(bo)).toEqual([challenge]);
    expect(await getErrorSummary(acceptChallenge(ada, challenge))).toBe('403 forbidden');
    const responses = await Promise.all([acceptChallenge(bo, challenge), acceptChallenge(bo, challenge)]);
    const { matches } = await ada.get('/me/matches');
    expect(matches).toMatchObject([
      { status: 'running', settings: { rated: true, clock: 'relaxed', visibility: 'private' } },
    ]);
    expect(responses.map(({ body }) => body.match)).toEqual([matches[0].id, matches[0].id]);
    expect([await listChallenges(ada), await listChallenges(bo)]).toMatchObject([
      [{ status: 'accepted', match: matches[0].id }],
      [],
    ]);
  });

  test.each([
    ['declined', (_ada, bo, id) => bo.ok('DELETE', `/challenges/${id}`), ['declined']],
    ['withdrawn', (ada, _bo, id) => ada.ok('DELETE', `/challenges/${id}`), []],
    ['replaced', (ada, bo) => ada.post('/challenges', { user: bo.user.id, rated: true }), ['waiting']],
    ['blocked', (ada, bo) => bo.ok('PUT', `/me/blocks/${ada.user.id}`), []],
    ['left too long', () => node.passTime(11 * 60_000), []],
  ])('cannot be accepted once %s', async (_, end, expectedStatuses) => {
    const [ada, bo] = [await createOnlineAccount(), await createOnlineAccount()];
    const challenge = await ada.post('/challenges', { user: bo.user.id });
    await end(ada, bo, challenge.id);
    expect(await getErrorSummary(acceptChallenge(bo, challenge))).toBe('404 notFound');
    expect((await listChallenges(ada)).map(({ status }) => status)).toEqual(expectedStatuses);
  });

  test("is not hidden by the receiver's own, however many they are", async () => {
    const [ada, bo] = [await createOnlineAccount(), await createOnlineAccount()];
    const others = await Promise.all(
      Array.from({ length: MAX_LISTED_CHALLENGES }, () => createTestGuest(node.url)),
    );
    const own = others.map(({ user }) => ({
      id: user.id,
      from_id: bo.user.id,
      to_id: user.id,
      rated: 0,
      clock: 'quick',
      visibility: 'private',
      status: 'declined',
      expires_at: node.context.heartbeat.now() + 60_000,
    }));
    const { db } = node.context.storage;
    await db.insertInto('challenges').values(own).execute();
    const challenge = await ada.post('/challenges', { user: bo.user.id, clock: 'slow' });
    expect((await listChallenges(bo))[0]).toEqual(challenge);
  });

  test('sends its recipient a notice when its sender leaves or returns, and when it expires', async () => {
    const [ada, bo] = [await createOnlineAccount(), await createOnlineAccount()];
    const challenge = await ada.post('/challenges', { user: bo.user.id });
    async function listAfterNotice(change) {
      await node.passTime(2_000);
      await bo.socket.ask('unwatch', {});
      bo.socket.received.length = 0;
      await change();
      await waitUntil(() => bo.socket.last('notice')?.type === 'challenges');
      return listChallenges(bo);
    }
    ada.socket.close();
    await waitUntil(async () => !(await node.nobody.get(`/users/${ada.user.name}`)).online);
    expect(await listAfterNotice(() => node.passTime(90_000))).toEqual([]);
    expect(await listAfterNotice(async () => sockets.push(await ada.connect()))).toEqual([challenge]);
    expect(await listAfterNotice(() => node.passTime(11 * 60_000))).toEqual([]);
  });

  test('to play now starts no clock for a sender who is away or busy', async () => {
    const [away, busy, bo] = [
      await createTestGuest(node.url),
      await createOnlineAccount(),
      await createOnlineAccount(),
    ];
    expect(
      await getErrorSummary(away.request('POST', '/challenges', { user: bo.user.id, rated: true })),
    ).toBe('403 needsAccount');
    await away.post('/challenges', { user: bo.user.id });
    const challenge = await busy.post('/challenges', { user: bo.user.id });
    await createRunningMatch(busy, await createTestGuest(node.url), { clock: 'quick' });
    await node.passTime(30_000);
    expect(await listChallenges(bo)).toEqual([challenge]);
    expect(await getErrorSummary(acceptChallenge(bo, challenge))).toBe('409 busy');
  });
});

test('the featured match is public and moving, and the strongest such', async () => {
  const getFeaturedMatch = async () => (await node.nobody.get('/featured')).match;
  const createPublicMatch = async (rating, options = {}) =>
    createRunningMatch(await createOnlineAccount(rating), await createOnlineAccount(rating), {
      visibility: 'public',
      ...options,
    });
  await createPublicMatch(2500, { visibility: 'private' });
  expect(await getFeaturedMatch()).toBeNull();
  await createPublicMatch(2400);
  await node.passTime(180_000);
  const [best, next] = [await createPublicMatch(1900), await createPublicMatch(1600)];
  expect(await getFeaturedMatch()).toBe(best.id);
  await best.empire.post(`${best.path}/resign`);
  expect(await getFeaturedMatch()).toBe(next.id);
});
