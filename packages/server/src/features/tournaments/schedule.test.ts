import { useNode } from '../../testing/node.ts';
import { createTournamentFixture } from './testing/tournament-fixture.ts';

const DAY_MS = 24 * 60 * 60_000;
const node = useNode();
afterEach(() => jest.restoreAllMocks());

async function shiftSystemClock(offsetMs) {
  const getRealTime = Date.now;
  jest.spyOn(Date, 'now').mockImplementation(() => getRealTime() + offsetMs);
  await node.passTime(1);
  await node.runJobs();
}

test.each([-DAY_MS, 90 * DAY_MS])(
  'a break keeps its length when the system clock jumps by %d ms',
  async (offsetMs) => {
    const fixture = await createTournamentFixture(node, 4, { pause: 600 });
    await fixture.sendCommand('start');
    await fixture.playRound();
    await shiftSystemClock(offsetMs);
    const { round, nextRoundAt } = await fixture.sendCommand('pause');
    expect([round, Math.ceil((Date.parse(nextRoundAt) - Date.now()) / 600_000 - 0.1)]).toEqual([1, 1]);
    await fixture.sendCommand('resume');
    await node.passTime(601_000);
    expect((await fixture.fetchState()).round).toBe(2);
    await fixture.sendCommand('cancel');
  },
);

test('a jump of the system clock cancels no open tournament', async () => {
  const startsAt = new Date(Date.now() + DAY_MS).toISOString();
  const fixtures = [
    await createTournamentFixture(node, 1),
    await createTournamentFixture(node, 1, { startsAt }),
  ];
  await shiftSystemClock(90 * DAY_MS);
  for (const fixture of fixtures) expect((await fixture.fetchState()).status).toBe('open');
});

test('a late entry adds no round, and is refused in the last one', async () => {
  const fixture = await createTournamentFixture(node, 8);
  await fixture.sendCommand('start');
  await fixture.addPlayer();
  expect((await fixture.playRound()).rounds).toBe(3);
  expect((await fixture.playRound()).round).toBe(3);
  await expect(fixture.addPlayer()).rejects.toThrow('The last round has begun');
  expect((await fixture.playRound()).status).toBe('finished');
});
