import {
  playToClash,
  ESTABLISHED,
  createTestAccount,
  getProfile,
  RATED,
  getErrorSummary,
  createRunningMatch,
  createWonMatch,
} from '../../testing/accounts.ts';
import { isInClash, createTestGuest, playOn, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { clearExpiredRankings } from './leaderboard.ts';

const node = useNode();
const createTwoAccounts = async (columns = undefined) => [
  await createTestAccount(node, undefined, columns),
  await createTestAccount(node, undefined, columns),
];
const getRatings = async (...callers) =>
  (await Promise.all(callers.map(getProfile))).map((each) => [each.rating, each.ratedMatches]);

test('a rated match needs two accounts and a clock', async () => {
  const [account, guest] = [await createTestAccount(node), await createTestGuest(node.url)];
  const requestMatch = (caller, options) =>
    getErrorSummary(caller.request('POST', '/matches', { ...RATED, ...options }));
  expect(await requestMatch(guest, {})).toBe('403 needsAccount');
  expect(await requestMatch(account, { clock: 'none' })).toBe('400 malformed');
  expect(await requestMatch(account, { opponent: 'bot:easy' })).toBe('400 malformed');
  const { id } = await account.post('/matches', RATED);
  expect(await getErrorSummary(guest.request('POST', `/matches/${id}/join`))).toBe('403 needsAccount');
  expect((await account.get(`/matches/${id}`)).status).toBe('open');
});

test('the result carries the rating change on every transport, and a rematch is rated from the new ratings', async () => {
  const [ada, bo] = await createTwoAccounts();
  const table = await playToClash(ada, bo, RATED);
  const socket = await ada.connect();
  await socket.ask('watch', { match: table.id });
  const ratings = {
    empire: { before: 1500, after: 1662, provisional: true },
    rebels: { before: 1500, after: 1338, provisional: true },
  };
  expect((await bo.post(`${table.path}/resign`)).ratings).toEqual(ratings);
  expect((await waitUntil(() => socket.last('update')?.facts)).ratings).toEqual(ratings);
  socket.close();

  await ada.post(`${table.path}/rematch`);
  const { rematch } = await bo.post(`${table.path}/rematch`);
  expect((await node.nobody.get(table.path)).ratings).toEqual(ratings);
  expect(await getRatings(ada, bo)).toEqual([
    [1662, 1],
    [1338, 1],
  ]);
  await playOn({ id: rematch.next, empire: bo, rebels: ada }, isInClash);
  const second = await ada.post(`/matches/${rematch.next}/resign`);
  expect(second.ratings.rebels.before).toBe(1662);
  expect(await getProfile(ada)).toMatchObject({
    graph: [
      { match: 1, rating: 1662 },
      { match: 2, rating: second.ratings.rebels.after },
    ],
    record: { empire: { wins: 1, losses: 0, draws: 0 }, rebels: { wins: 0, losses: 1, draws: 0 } },
  });
});

test('a loss on time counts, and aborted, casual and bot matches do not', async () => {
  const [ada, bo] = await createTwoAccounts();
  await ada.post(`${(await createRunningMatch(ada, bo, RATED)).path}/abort`);
  await createWonMatch(ada, bo, { clock: 'quick' });
  await ada.post(
    `/matches/${(await ada.post('/matches', { side: 'empire', opponent: 'bot:easy' })).id}/resign`,
  );
  expect(await getProfile(ada)).toMatchObject({
    rating: 1500,
    ratedMatches: 0,
    record: { empire: { wins: 1, losses: 0, draws: 0 } },
  });

  const { path } = await playToClash(ada, bo, RATED);
  await node.passTime(600_000);
  const result = await waitUntil(async () => (await ada.get(path)).result);
  expect(result.reason).toBe('time');
  expect(await getRatings(ada)).toEqual([[result.winner === 'empire' ? 1662 : 1338, 1]]);
});

test('a failure while the result is recorded does not block the ending, and the ratings change once, later', async () => {
  const [ada, bo] = await createTwoAccounts();
  const { path } = await playToClash(ada, bo, RATED);
  const { lifecycleHooks } = node.context;
  const { settle } = lifecycleHooks;
  lifecycleHooks.settle = async (...args) => {
    await settle(...args);
    throw new Error('A crash after the ratings were written');
  };
  expect((await bo.post(`${path}/resign`)).status).toBe('finished');
  await node.runJobs();
  lifecycleHooks.settle = settle;
  expect(await getRatings(ada)).toEqual([[1500, 0]]);
  for (const wait of [2_000, 60_000]) {
    await node.passTime(wait);
    await node.runJobs();
    expect(await getRatings(ada, bo)).toEqual([
      [1662, 1],
      [1338, 1],
    ]);
  }
});

test('a match that ends before its first Clash is never rated', async () => {
  const [ada, bo] = await createTwoAccounts();
  const match = await bo.post(`${(await createRunningMatch(ada, bo, RATED)).path}/resign`);
  expect([match.result.winner, match.ratings, match.unrated]).toEqual(['empire', undefined, 'tooEarly']);
  expect(await getRatings(ada, bo)).toEqual([
    [1500, 0],
    [1500, 0],
  ]);
});

test('after three wins in a day over the same player, their matches go unrated until the next', async () => {
  const [ada, bo] = await createTwoAccounts();
  const reasons = [];
  for (const [winner, loser] of [
    [ada, bo],
    [bo, ada],
    [ada, bo],
    [ada, bo],
    [ada, bo],
    [bo, ada],
  ])
    reasons.push((await createWonMatch(winner, loser, RATED)).unrated);
  expect(reasons).toEqual([undefined, undefined, undefined, undefined, 'dailyLimit', 'dailyLimit']);
  expect((await createWonMatch(ada, await createTestAccount(node), RATED)).ratings).toBeDefined();
  await node.context.storage.db
    .updateTable('rating_changes')
    .set({ at: Date.now() - 25 * 3_600_000 })
    .execute();
  expect((await createWonMatch(ada, bo, RATED)).ratings).toBeDefined();
});

test('a rating is established only after three different opponents, however certain it is', async () => {
  const ada = await createTestAccount(node, undefined, { deviation: 60 });
  const [bo, cy] = await createTwoAccounts();
  const provisional = [];
  for (const other of [bo, bo, cy, cy, await createTestAccount(node)])
    provisional.push((await createWonMatch(ada, other, RATED)).ratings.empire.provisional);
  expect(provisional).toEqual([true, true, true, true, false]);
  await node.context.storage.db.updateTable('accounts').set({ ranked_until: null }).execute();
});

test('a profile pages through matches, and shows the private ones to their owner alone', async () => {
  const [ada, bo] = await createTwoAccounts();
  const first = await createWonMatch(ada, bo, { ...RATED, visibility: 'public' });
  const secret = await createWonMatch(ada, bo, RATED);
  const last = await createWonMatch(bo, ada, { visibility: 'public' });
  await createRunningMatch(ada, bo, { visibility: 'public' });
  const listMatches = async (reader, query = '') =>
    (await reader.get(`/users/${ada.user.name}/matches${query}`)).matches;
  const getIds = (matches) => matches.map(({ id }) => id);
  expect(getIds(await listMatches(ada))).toEqual(getIds([last, secret, first]));
  for (const reader of [node.nobody, bo])
    expect(getIds(await listMatches(reader))).toEqual(getIds([last, first]));
  expect(await listMatches(bo, '?limit=1')).toMatchObject([
    { id: last.id, side: 'rebels', ratingChange: null },
  ]);
  expect(await listMatches(bo, `?before=${last.id}`)).toMatchObject([
    { id: first.id, side: 'empire', ratingChange: 162 },
  ]);
  expect(JSON.stringify(await getProfile(ada))).not.toContain(secret.id);
});

test('a long rating history is sampled to 100 points, from the first match to the last', async () => {
  const veteran = await createTestAccount(node, undefined, { rated_matches: 250 });
  const rows = Array.from({ length: 250 }, (_, at) => ({
    user_id: veteran.user.id,
    number: at + 1,
    match_id: `m${at}`,
    old_rating: 1500,
    new_rating: 1500,
    at,
  }));
  await node.context.storage.db.insertInto('rating_changes').values(rows).execute();
  const { graph: graph } = await getProfile(veteran);
  expect([graph.length, graph[0].match, graph.at(-1).match]).toEqual([100, 1, 250]);
});

test('the leaderboard has established, active players, best first', async () => {
  const [ada, bo] = await createTwoAccounts({ ...ESTABLISHED, deviation: 80 });
  const newcomer = await createTestAccount(node, undefined, { rating: 2500 });
  const retired = await createTestAccount(node, undefined, {
    ...ESTABLISHED,
    rating: 2400,
    ranked_until: Date.now() - 1,
  });
  await createWonMatch(bo, ada, RATED);
  await createWonMatch(newcomer, ada, RATED);
  const getLeaderboardNames = async () =>
    (await node.nobody.get('/leaderboard')).players.map(({ name }) => name);
  expect(await getLeaderboardNames()).toEqual([bo.user.name, ada.user.name]);
  await clearExpiredRankings(node.context.storage.db);
  expect(await getLeaderboardNames()).toEqual([bo.user.name, ada.user.name]);
  await createWonMatch(retired, ada, RATED);
  expect(await getLeaderboardNames()).toEqual([retired.user.name, bo.user.name, ada.user.name]);
});

test('a series match that nobody starts is not a draw', async () => {
  const [ada, bo] = await createTwoAccounts();
  const { path } = await createRunningMatch(ada, bo, { bestOf: 3, clock: 'slow' });
  await node.passTime(4 * 24 * 3_600_000);
  expect((await waitUntil(async () => (await ada.get(path)).result)).winner).toBeNull();
  const noResults = { wins: 0, losses: 0, draws: 0 };
  expect((await getProfile(ada)).record).toEqual({ empire: noResults, rebels: noResults });
  expect((await ada.get(`/users/${bo.user.name}/relation`)).record).toEqual(noResults);
});
