import { VACATION_DAYS_PER_YEAR } from '@evr/protocol';
import { DAY_MS } from '../../platform/users/user-rows.ts';
import { createRunningMatch, createTestAccount, getErrorSummary } from '../../testing/accounts.ts';
import { createTestGuest, playOn, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();

const createGuests = async () => [await createTestGuest(node.url), await createTestGuest(node.url)];
const toDays = (ms) => Math.round((ms / DAY_MS) * 10) / 10;

async function passDays(days) {
  await node.runJobs();
  await node.passTime(days * DAY_MS);
  await node.context.deadlineScheduler.processDueMatches();
}

async function makeMove(player, path) {
  const { legalMoves, version } = await player.get(path);
  return player.post(`${path}/moves`, { move: legalMoves[0], version });
}

test('a vacation keeps the time left, outlasts the idle limit, shows to the opponent and ends by itself', async () => {
  const [ada, bo] = await createGuests();
  const { id, path } = await createRunningMatch(ada, bo, { clock: 'relaxed' });
  await makeMove(bo, path);
  await passDays(0.5);
  const socket = await bo.connect();
  await socket.ask('watch', { match: id });
  expect(await ada.post('/me/vacation', { days: 10 })).toEqual({
    endsIn: 10 * DAY_MS,
    daysLeft: VACATION_DAYS_PER_YEAR - 10,
  });
  const clock = await waitUntil(() => socket.last('update')?.clock);
  socket.close();
  expect([clock.running, toDays(clock.remaining.empire), toDays(clock.pausedFor.empire)]).toEqual([
    [],
    0.5,
    10,
  ]);

  await passDays(10.2);
  const resumed = (await bo.get(path)).clock;
  expect([resumed.running, toDays(resumed.remaining.empire), resumed.pausedFor]).toEqual([
    ['empire'],
    0.3,
    undefined,
  ]);
  await passDays(0.4);
  expect((await bo.get(path)).ending).toEqual({ cause: 'time', sides: ['empire'] });
});

test("it covers later turns and later matches, but neither the opponent's clock nor a live one", async () => {
  const [ada, bo] = await createGuests();
  await ada.post('/me/vacation', { days: 5 });
  const [played, neglected, live] = [
    await createRunningMatch(ada, bo, { clock: 'relaxed' }),
    await createRunningMatch(ada, bo, { clock: 'relaxed' }),
    await createRunningMatch(ada, bo, { clock: 'quick' }),
  ];
  await node.runJobs();
  await playOn(played, ({ view }) => view.phase === 'clash' && view.waitingFor.join() === 'empire');
  await makeMove(bo, live.path);
  await passDays(4);
  const endings = await Promise.all(
    [played, neglected, live].map(async ({ path }) => (await bo.get(path)).ending?.sides),
  );
  expect(endings).toEqual([undefined, ['rebels'], ['empire']]);
});

test('ending early restarts the clocks and gives back the days that have not begun', async () => {
  const [ada, bo] = await createGuests();
  const { path } = await createRunningMatch(ada, bo, { clock: 'relaxed' });
  await makeMove(bo, path);
  await ada.post('/me/vacation', { days: VACATION_DAYS_PER_YEAR });
  expect(await getErrorSummary(ada.request('POST', '/me/vacation', { days: 1 }))).toBe('409 illegal');
  await passDays(2.5);
  const daysLeft = VACATION_DAYS_PER_YEAR - 3;
  expect(await ada.ok('DELETE', '/me/vacation')).toEqual({ endsIn: null, daysLeft });
  expect(await getErrorSummary(ada.request('POST', '/me/vacation', { days: daysLeft + 1 }))).toBe(
    '409 illegal',
  );
  await passDays(1.1);
  expect((await bo.get(path)).ending).toEqual({ cause: 'time', sides: ['empire'] });
  await passDays(365);
  expect((await ada.get('/me/vacation')).daysLeft).toBe(VACATION_DAYS_PER_YEAR);
});

test("a guest's vacation follows into an account only within the account's allowance", async () => {
  const [[first, second], account] = [await createGuests(), await createTestAccount(node)];
  const { path } = await createRunningMatch(account, await createTestGuest(node.url), { clock: 'slow' });
  await first.post('/me/vacation', { days: 2 });
  await account.post('/me/adoptions', { token: first.token });
  await passDays(1);
  expect(toDays((await account.get(path)).clock.pausedFor.empire)).toBe(1);

  await second.post('/me/vacation', { days: VACATION_DAYS_PER_YEAR });
  await account.post('/me/adoptions', { token: second.token });
  expect(toDays((await account.get('/me/vacation')).endsIn)).toBe(1);
});
