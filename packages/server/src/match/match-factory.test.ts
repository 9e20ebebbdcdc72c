/** Tests every match origin against every eligibility check. */
import { runInTransaction } from '../platform/storage/transaction.ts';
import { createTestAccount, getErrorSummary, createRunningMatch } from '../testing/accounts.ts';
import { useNode } from '../testing/node.ts';
import { MAX_RUNNING_MATCHES } from './eligibility.ts';

const node = useNode();
const LIVE = { clock: 'quick', rated: true };
const updateUsers = () => node.context.storage.db.updateTable('users');

// A search or a public seat left by one case would be paired with that of a later case.
beforeEach(async () => {
  const { db } = node.context.storage;
  await db.deleteFrom('seeks').execute();
  await db.updateTable('matches').set({ visibility: 'private' }).where('status', '=', 'open').execute();
});

const createJoinScenario = (visibility) => async (owner, taker) => {
  const { id } = await owner.post('/matches', { ...LIVE, visibility });
  return () => getErrorSummary(taker.request('POST', `/matches/${id}/join`));
};

/** Each scenario creates the owner's offer and returns a function that accepts it. */
const ORIGINS = {
  link: createJoinScenario('private'),
  lobby: createJoinScenario('public'),
  async rematch(owner, taker) {
    const { path } = await createRunningMatch(owner, taker, LIVE);
    await owner.post(`${path}/resign`);
    await owner.post(`${path}/rematch`);
    return () => getErrorSummary(taker.request('POST', `${path}/rematch`));
  },
  async challenge(owner, taker) {
    const { id } = await owner.post('/challenges', { ...LIVE, user: taker.user.id });
    return () => getErrorSummary(taker.request('POST', `/challenges/${id}/accept`));
  },
  async pairing(owner, taker) {
    await owner.post('/pairing', { rated: true });
    return () => getErrorSummary(taker.request('POST', '/pairing', { rated: true }));
  },
  // Calls the factory directly, as series and tournaments do.
  async tournament(owner, taker) {
    const request = {
      seats: { empire: owner.user.id, rebels: taker.user.id },
      settings: { ...LIVE, visibility: 'private', opponent: 'human', targetVp: 7, reshuffle: 'whenEmpty' },
      creatorId: owner.user.id,
      origin: { type: 'tournament', id: 'cup' },
      policy: { arranged: true, abort: false },
    };
    return () =>
      runInTransaction(node.context.storage.db, (transaction) =>
        node.context.matchFactory.startMatch(transaction, request),
      ).then(
        () => '200 undefined',
        ({ code }) => `refused ${code}`,
      );
  },
};

async function fillMatchQuota(caller) {
  const { db } = node.context.storage;
  const { id } = await createRunningMatch(caller, await createTestAccount(node));
  const { seq, ...row } = await db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();
  const copies = Array.from({ length: MAX_RUNNING_MATCHES }, (_, copy) => ({
    ...row,
    id: `${seq}x${copy}`,
    wake_at: null,
  }));
  await db.insertInto('matches').values(copies).execute();
  node.context.limits.enabled = true;
}

const OBSTACLES = {
  nothing: () => undefined,
  'the owner has blocked the taker': (owner, taker) => owner.ok('PUT', `/me/blocks/${taker.user.id}`),
  'the taker has blocked the owner': (owner, taker) => taker.ok('PUT', `/me/blocks/${owner.user.id}`),
  'the owner is closed': (owner) =>
    updateUsers().set({ closed_at: 1 }).where('id', '=', owner.user.id).execute(),
  'the taker is a guest': (_, taker) =>
    updateUsers().set({ kind: 'guest' }).where('id', '=', taker.user.id).execute(),
  'the owner is in a live match': async (owner) =>
    createRunningMatch(owner, await createTestAccount(node), { clock: 'steady' }),
  'the owner is in a slow match': async (owner) =>
    createRunningMatch(owner, await createTestAccount(node), { clock: 'slow' }),
  'the taker is in a live match': async (_, taker) =>
    createRunningMatch(taker, await createTestAccount(node), { clock: 'steady' }),
  async 'the owner has left'(owner) {
    owner.socket.close();
    await owner.gone;
    await node.passTime(70_000);
  },
  'the offer has lapsed': () => node.passTime(11 * 60_000),
  'the taker has too many matches': (_, taker) => fillMatchQuota(taker),
};

const YES = 'starts';
/** The request succeeds, but no match starts. */
const NO = 'waits';
const [UNREACHABLE, ACCOUNT, BUSY, AWAY, GONE, MANY] = [
  '403 unreachable',
  '403 needsAccount',
  '409 busy',
  '409 away',
  '404 notFound',
  '429 tooMany',
];

// prettier-ignore
const EXPECTED = {
  //                                 link         lobby        rematch      challenge    pairing  tournament
  nothing:                           [YES,         YES,         YES,         YES,         YES,     YES],
  'the owner has blocked the taker': [UNREACHABLE, UNREACHABLE, UNREACHABLE, GONE,        NO,      YES],
  'the taker has blocked the owner': [UNREACHABLE, UNREACHABLE, UNREACHABLE, GONE,        NO,      YES],
  'the owner is closed':             [UNREACHABLE, UNREACHABLE, UNREACHABLE, UNREACHABLE, NO,      'refused unreachable'],
  'the taker is a guest':            [ACCOUNT,     ACCOUNT,     ACCOUNT,     ACCOUNT,     ACCOUNT, 'refused needsAccount'],
  'the owner is in a live match':    [YES,         BUSY,        BUSY,        BUSY,        NO,      YES],
  'the owner is in a slow match':    [YES,         YES,         YES,         YES,         YES,     YES],
  'the taker is in a live match':    [YES,         YES,         YES,         BUSY,        NO,      YES],
  'the owner has left':              [YES,         AWAY,        AWAY,        GONE,        NO,      YES],
  'the offer has lapsed':            [YES,         YES,         NO,          GONE,        YES,     YES],
  'the taker has too many matches':  [MANY,        MANY,        MANY,        MANY,        MANY,    YES],
};

const cases = Object.entries(EXPECTED).flatMap(([obstacle, row]) =>
  Object.keys(ORIGINS).map((origin, index) => [origin, obstacle, row[index]]),
);

test.each(cases)('by %s, when %s: %s', async (origin, obstacle, expected) => {
  const [owner, taker] = [await createTestAccount(node), await createTestAccount(node)];
  owner.socket = await owner.connect();
  owner.gone = new Promise((resolve) =>
    node.context.io.sockets.sockets.get(owner.socket.id).once('disconnect', resolve),
  );
  const acceptOffer = await ORIGINS[origin](owner, taker);
  await OBSTACLES[obstacle](owner, taker);
  const response = await acceptOffer();
  node.context.limits.enabled = false;
  const ids = [owner.user.id, taker.user.id];
  const started = await node.context.storage.db
    .selectFrom('matches')
    .select('origin')
    .where((where) => where('empire_id', 'in', ids).and('rebels_id', 'in', ids).and('status', '=', 'running'))
    .execute();
  owner.socket.close();
  expect([response, started]).toEqual([
    [YES, NO].includes(expected) ? '200 undefined' : expected,
    expected === YES ? [{ origin }] : [],
  ]);
});

test('a match against a bot passes the same checks', async () => {
  const player = await createTestAccount(node);
  const createBotMatch = (options) =>
    getErrorSummary(player.request('POST', '/matches', { opponent: 'bot:easy', ...options }));
  expect(await createBotMatch(LIVE)).toBe('400 malformed');
  expect((await player.post('/matches', { opponent: 'bot:easy' })).origin).toEqual({ type: 'bot' });
  await fillMatchQuota(player);
  expect(await createBotMatch()).toBe(MANY);
  node.context.limits.enabled = false;
});

test("two people who take up one player's public seats at once start one match, and the other seat waits", async () => {
  const [owner, ...takers] = [
    await createTestAccount(node),
    await createTestAccount(node),
    await createTestAccount(node),
  ];
  const open = { clock: 'quick', visibility: 'public' };
  const ids = [(await owner.post('/matches', open)).id, (await owner.post('/matches', open)).id];
  const listOpenMatches = async () =>
    (await owner.get('/matches?limit=100')).matches.filter(({ id }) => ids.includes(id));
  const responses = await Promise.all(
    takers.map((taker, index) => getErrorSummary(taker.request('POST', `/matches/${ids[index]}/join`))),
  );
  expect([responses.toSorted(), await listOpenMatches()]).toEqual([['200 undefined', BUSY], []]);
  await owner.post(`/matches/${ids[responses.indexOf('200 undefined')]}/resign`);
  expect(await listOpenMatches()).toMatchObject([{ id: ids[responses.indexOf(BUSY)] }]);
});
