import { spawn } from 'node:child_process';
import path from 'node:path';
import { CARDS, EVENT_IDS, STRATEGIES } from '@evr/game';
import {
  createBotAccount,
  createRunningMatch,
  createTestAccount,
  createWonMatch,
  getErrorSummary,
  getProfile,
  PASSWORD,
  RATED,
} from '../../testing/accounts.ts';
import { createTestGuest, TestClient, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();
const requestRegistration = (username, bot, caller = node.nobody) =>
  caller.request('POST', '/accounts', { username, password: PASSWORD, bot });
const getNames = (users) => users.map(({ name }) => name);
const isBotOnline = async ({ user }) =>
  getNames((await node.nobody.get('/bots/online')).users).includes(user.name);

test('a bot account may be called a bot, is marked everywhere, and never takes over a guest', async () => {
  for (const [name, bot] of [
    ['PyBot', false],
    ['HardBot', true],
    ['Admin Bot', true],
  ])
    expect(await getErrorSummary(requestRegistration(name, bot))).toBe('400 malformed');
  const guest = await createTestGuest(node.url);
  await guest.post('/progress', { records: [{ kind: 'star', id: 'one', at: 1, data: '{}' }] });
  const { token, user } = (await requestRegistration('PyBot', true, guest)).body;
  const bot = new TestClient(node.url, token, user);
  expect((await guest.get('/me')).user).toEqual(guest.user);
  const { path } = await createRunningMatch(guest, bot);
  const { seats } = await guest.get(path);
  for (const author of [bot, guest]) await author.post(`${path}/chat`, { phrase: 'hello' });
  const { lines } = await guest.get(`${path}/chat`);
  expect(lines.map(({ from }) => from.isBotAccount)).toEqual([true, undefined]);
  expect([user, seats.rebels, await getProfile(bot), seats.empire].map((each) => each.isBotAccount)).toEqual([
    true,
    true,
    true,
    undefined,
  ]);
  expect(await getErrorSummary(bot.request('POST', '/me/adoptions', { token: guest.token }))).toBe(
    '403 forbidden',
  );
  await node.nobody.post('/logins', { username: 'PyBot', password: PASSWORD, guestToken: guest.token });
  expect((await guest.post('/progress')).count).toBe(1);
});

test("bots stay out of people's pairing and ratings, and have a ladder of their own", async () => {
  const [winner, loser, person] = [
    await createBotAccount(node),
    await createBotAccount(node),
    await createTestAccount(node),
  ];
  const { id } = await person.post('/matches', { visibility: 'public' });
  for (const route of ['/pairing', `/matches/${id}/join`])
    expect(await getErrorSummary(winner.request('POST', route))).toBe('403 forbidden');

  expect((await createWonMatch(winner, person, RATED)).unrated).toBe('botAccount');
  expect(await getProfile(person)).toMatchObject({ ratedMatches: 0, record: { rebels: { losses: 0 } } });
  await createWonMatch(winner, loser, RATED);
  expect(await node.nobody.get('/leaderboard')).toMatchObject({ players: [], provisional: [] });
  expect(getNames((await node.nobody.get('/bots/leaderboard')).provisional)).toEqual([
    winner.user.name,
    loser.user.name,
  ]);
});

test('an API token needs the password, works until it is revoked, and is revoked only by its account', async () => {
  const [bot, otherBot] = [await createBotAccount(node), await createBotAccount(node)];
  const { token, id } = await bot.post('/me/tokens', { label: 'Server', password: PASSWORD });
  const program = new TestClient(node.url, token);
  expect(await getErrorSummary(program.request('POST', '/me/tokens', { label: 'More', password: '' }))).toBe(
    '403 wrongPassword',
  );
  await otherBot.ok('DELETE', `/me/tokens/${id}`);
  expect((await program.get('/me/tokens')).tokens).toEqual([
    { id, label: 'Server', createdAt: expect.any(String) },
  ]);
  const socket = await program.connect();
  await bot.ok('DELETE', `/me/tokens/${id}`);
  await waitUntil(() => socket.disconnected);
  expect([(await program.request('GET', '/me')).status, await bot.get('/me/tokens')]).toEqual([
    401,
    { tokens: [] },
  ]);
});

test('a poll of the inbox waits for a change, and keeps the bot online meanwhile', async () => {
  const [bot, person] = [await createBotAccount(node), await createTestAccount(node)];
  const { path: matchPath } = await createRunningMatch(bot, person, { clock: 'slow' });
  await node.runJobs();
  const { cursor } = await bot.get('/me/inbox');
  const poll = bot.get(`/me/inbox?after=${cursor}`);
  await waitUntil(() => node.context.presence.rows.get(`${bot.user.id}:user`).connections === 1);
  await node.passTime(60_000);
  expect(await isBotOnline(bot)).toBe(true);
  expect(await person.get('/online')).toMatchObject({ users: [], others: 0 });

  await person.post('/challenges', { user: bot.user.id, clock: 'slow' });
  const challenged = await poll;
  expect(challenged.challenges).toMatchObject([{ from: { id: person.user.id } }]);
  expect((await bot.get(`/me/inbox?after=${cursor}`)).cursor).toBe(challenged.cursor);

  // The bot's turn is pending both before and after this move.
  const nextPoll = bot.get(`/me/inbox?after=${challenged.cursor}`);
  const { legalMoves, version } = await person.get(matchPath);
  await person.post(`${matchPath}/moves`, { move: legalMoves[0], version });
  expect((await nextPoll).matches).toMatchObject([{ yourTurn: true, version: version + 1 }]);
});

test('the catalogue has every card with its numbers and its text', async () => {
  const { cards, events, strategies } = await node.nobody.get('/cards');
  expect([cards.length, events.length, strategies.length]).toEqual([
    CARDS.length,
    EVENT_IDS.length,
    STRATEGIES.length,
  ]);
  expect(cards.filter(({ id }) => ['vader', 'empire-force-2'].includes(id))).toMatchObject([
    { name: 'Force 2', kind: 'force', value: 2, exhaustedValue: 2 },
    { name: 'Darth Vader', side: 'empire', value: 6, exhaustedValue: 1 },
  ]);
  expect(events.find(({ id }) => id === 'battle-of-hoth')).toMatchObject({
    objective: 17,
    capacity: 5,
    vp: 3,
    influence: 0,
  });
  expect(strategies[0]).toMatchObject({ id: 'assault', bonus: 2 });
  for (const { name, text } of [...cards, ...events, ...strategies])
    expect([name, text]).toEqual([expect.stringMatching(/^[A-Z]/), expect.stringMatching(/ /)]);
});

test('the example bot comes online, accepts a challenge and plays it out', async () => {
  const [bot, person] = [await createBotAccount(node), await createTestGuest(node.url)];
  const script = path.resolve(__dirname, '../../../../../examples/bot.js');
  const child = spawn(process.execPath, [script, node.url], {
    env: { BOT_TOKEN: bot.token },
    stdio: 'ignore',
  });
  try {
    await waitUntil(() => isBotOnline(bot));
    await person.post('/challenges', { user: bot.user.id, clock: 'steady' });
    const { id } = await waitUntil(async () => (await person.get('/me/matches')).matches[0]);
    let match = await person.get(`/matches/${id}`);
    while (match.status === 'running')
      match = await (match.legalMoves.length > 0
        ? person.post(`/matches/${id}/moves`, { move: match.legalMoves.at(-1), version: match.version })
        : person.get(`/matches/${id}?after=${match.version}`));
    expect(match.result.reason).toMatch(/points|events/);
  } finally {
    child.kill();
  }
});
