import { rmSync } from 'node:fs';
import { VERDICT_MS } from '@evr/protocol';
import { isInClash, createTestGuest, createGuestMatch, playOn, waitUntil } from '../testing/client.ts';
import { createTempDirectory, startNode, useNode } from '../testing/node.ts';
import { advanceClock, readClock, startClock } from './clock.ts';
import { IDLE_LIMIT_MS } from './policy.ts';

const QUICK_BANK_MS = 180_000;
const QUICK_INCREMENT_MS = 2_000;
const RELAXED_MOVE_MS = 24 * 3_600_000;

const node = useNode();

const createStateAwaiting = (...sides) => ({
  rounds: [],
  sides: Object.fromEntries(
    ['empire', 'rebels'].map((side) => [side, { asked: sides.includes(side) ? {} : null }]),
  ),
});
const createTimedMove = (mover, after, now) => ({ mover, before: createStateAwaiting(), after, now });
const waitForResult = (path, at = node) =>
  waitUntil(async () => (await at.nobody.get(path)).result, 'a result');

test('in a simultaneous pick, each clock runs until that player has picked', () => {
  let clock = advanceClock(
    startClock('quick', 0),
    'quick',
    createTimedMove('empire', createStateAwaiting('rebels'), 10_000),
  );
  const empire = QUICK_BANK_MS - 10_000 + QUICK_INCREMENT_MS;
  expect(readClock(clock, 25_000)).toEqual({
    remaining: { empire, rebels: QUICK_BANK_MS - 25_000 },
    running: ['rebels'],
  });
  clock = advanceClock(
    clock,
    'quick',
    createTimedMove('rebels', createStateAwaiting('empire', 'rebels'), 30_000),
  );
  expect(readClock(clock, 31_000).remaining).toEqual({
    empire: empire - 1_000,
    rebels: QUICK_BANK_MS - 31_000 + QUICK_INCREMENT_MS,
  });
});

test("a relaxed clock gives a day for each move, and the opponent's pick does not renew it", () => {
  const clock = advanceClock(
    startClock('relaxed', 0),
    'relaxed',
    createTimedMove('empire', createStateAwaiting('empire', 'rebels'), 5_000),
  );
  expect(readClock(clock, 5_000).remaining).toEqual({
    empire: RELAXED_MOVE_MS,
    rebels: RELAXED_MOVE_MS - 5_000,
  });
});

test.each([
  ['quick', 180_000, 2_000],
  ['steady', 600_000, 5_000],
])('on the clock %s, both players get back the time that a verdict takes', (kind, bank, increment) => {
  const decided = { ...createStateAwaiting('empire', 'rebels'), rounds: [{}] };
  const ticking = advanceClock(
    startClock(kind, 0),
    kind,
    createTimedMove('rebels', createStateAwaiting('empire'), 0),
  );
  const clock = advanceClock(ticking, kind, createTimedMove('empire', decided, 0));
  expect(readClock(clock, VERDICT_MS).remaining).toEqual({
    empire: bank + increment,
    rebels: bank + increment,
  });
});

test('a move after the clock has expired is rejected, although no node has ended the match yet', async () => {
  const table = await createGuestMatch(node.url, { clock: 'quick' });
  const { view, version } = await playOn(table, isInClash);
  const tickSpy = jest
    .spyOn(node.context.deadlineScheduler, 'processDueMatches')
    .mockResolvedValue(undefined);
  await node.passTime(QUICK_BANK_MS * 1.1);
  const late = await table[view.turn].request('POST', `${table.path}/moves`, {
    move: { type: 'play' },
    version,
  });
  const after = await node.nobody.get(table.path);
  tickSpy.mockRestore();
  expect([late.body.error?.code, after.status, after.version]).toEqual(['finished', 'running', version]);
  expect((await waitForResult(table.path)).reason).toBe('time');
});

test.each([
  ['quick', QUICK_BANK_MS * 1.1, 'time'],
  ['steady', 600_000 * 1.1, 'time'],
  ['relaxed', RELAXED_MOVE_MS, 'time'],
  ['slow', 3 * RELAXED_MOVE_MS, 'time'],
  ['none', IDLE_LIMIT_MS, 'abandon'],
])('with the clock %s, the player who does not move loses in the end', async (clock, allowed, reason) => {
  const table = await createGuestMatch(node.url, { clock });
  const { view, version } = await playOn(table, isInClash);
  await node.passTime(allowed * 0.5);
  expect((await node.nobody.get(table.path)).status).toBe('running');
  await node.passTime(allowed * 0.5);
  const late = await table[view.turn].request('POST', `${table.path}/moves`, {
    move: { type: 'play' },
    version,
  });
  expect(late.body.error.code).toBe('finished');
  expect(await waitForResult(table.path)).toEqual({
    winner: view.turn === 'empire' ? 'rebels' : 'empire',
    reason,
  });
  expect((await node.nobody.get(`${table.path}/replay`)).steps.at(-1)).toMatchObject({
    side: null,
    move: null,
  });
});

test('a match that never began is aborted with no result: by a player, by the clock, or by the idle timeout', async () => {
  const [asked, timed, begun] = [
    await createGuestMatch(node.url),
    await createGuestMatch(node.url, { clock: 'quick' }),
    await createGuestMatch(node.url),
  ];
  const open = await (await createTestGuest(node.url)).post('/matches');
  await playOn(begun, isInClash);
  expect((await begun.empire.request('POST', `${begun.path}/abort`)).body.error.code).toBe('illegal');
  await asked.rebels.post(`${asked.path}/abort`);
  await node.passTime(IDLE_LIMIT_MS);
  for (const { id } of [asked, timed, open])
    expect(await waitForResult(`/matches/${id}`)).toEqual({ winner: null, reason: 'abort' });
});

test('a live clock behind a private link starts only when both players are present', async () => {
  const [host, guest] = [await createTestGuest(node.url), await createTestGuest(node.url)];
  const { id } = await host.post('/matches', { clock: 'quick' });
  const path = `/matches/${id}`;
  await node.passTime(60_000);
  const { legalMoves, version } = await guest.post(`${path}/join`);
  const socket = await guest.connect();
  await socket.ask('watch', { match: id });
  await guest.post(`${path}/moves`, { move: legalMoves[0], version });
  await node.passTime(QUICK_BANK_MS * 2);
  const remaining = { empire: QUICK_BANK_MS, rebels: QUICK_BANK_MS };
  expect(await guest.get(path)).toMatchObject({ status: 'running', clock: { remaining, running: [] } });
  expect((await guest.request('POST', `${path}/claim`)).status).toBe(409);

  const { you } = await host.get(path);
  await waitUntil(() => socket.last('update').clock.running.includes(you));
  socket.close();
  await node.passTime(QUICK_BANK_MS * 1.1);
  await waitForResult(path);
  expect((await node.nobody.get(path)).ending).toEqual({ cause: 'time', sides: [you] });
});

test('downtime costs nobody time, and the stored deadline still falls afterwards', async () => {
  const env = { DATA_DIR: createTempDirectory() };
  const first = await startNode(env);
  const table = await createGuestMatch(first.url, { clock: 'quick' });
  const { view, clock } = await playOn(table, isInClash);
  await first.stop();

  const anHourLater = jest.spyOn(Date, 'now').mockImplementation(() => new Date().getTime() + 3_600_000);
  const second = await startNode(env);
  try {
    await second.context.heartbeat.beat();
    const match = await second.nobody.get(table.path);
    expect(match.status).toBe('running');
    expect(match.clock.remaining[view.turn]).toBeGreaterThan(clock.remaining[view.turn] - 60_000);
    await second.passTime(QUICK_BANK_MS * 1.1);
    expect((await waitForResult(table.path, second)).reason).toBe('time');
  } finally {
    anHourLater.mockRestore();
    await second.stop();
    rmSync(env.DATA_DIR, { recursive: true });
  }
});
