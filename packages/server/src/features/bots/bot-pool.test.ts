import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DEFAULT_OPTIONS, createInitialView, legalMoves } from '@evr/game';
import { createTestGuest, waitUntil } from '../../testing/client.ts';
import { createTempDirectory, startNode } from '../../testing/node.ts';
import { BotPool, computeTimeBudget } from './bot-pool.ts';

const directory = createTempDirectory();
afterAll(() => rmSync(directory, { recursive: true }));

const task = {
  level: 'hard',
  side: 'empire',
  view: createInitialView(DEFAULT_OPTIONS, 'empire'),
  history: [],
};

test.each([
  ['crashes', 'process.exit(1)'],
  ['throws', 'throw new Error("no idea")'],
  ['hangs', 'for (;;);'],
  ['answers with an illegal move', 'return { type: "pass" }'],
])('a worker that %s falls back to a heuristic legal move, and is logged', async (name, body) => {
  const file = path.join(directory, `${name}.cjs`);
  writeFileSync(
    file,
    `require(${JSON.stringify(require.resolve('workerpool'))}).worker({ think() { ${body} } });`,
  );
  const reporter = { reportError: jest.fn() };
  const pool = new BotPool(file, reporter, 300);
  const moves = [await pool.computeMove(task), await pool.computeMove(task)];
  await pool.close();
  for (const move of moves) expect(legalMoves(task.view, 'empire')).toContainEqual(move);
  expect(reporter.reportError.mock.calls.map(([where]) => where)).toEqual(['bot', 'bot']);
});

test("a bot's turn survives a restart", async () => {
  const env = { DATA_DIR: path.join(directory, 'data') };
  const first = await startNode(env);
  await first.context.bots.close();
  const guest = await createTestGuest(first.url);
  const { id } = await guest.post('/matches', { side: 'empire', opponent: 'bot:hard' });
  expect((await guest.get(`/matches/${id}`)).view.sides.rebels.picked).toBe(false);
  await first.stop();

  const second = await startNode(env);
  await waitUntil(
    async () => (await second.nobody.get(`/matches/${id}`)).view.sides.rebels.picked,
    'the bot to pick',
  );
  await second.stop();
});

test('a single task gets the full time budget, and 50 concurrent tasks complete within 1 s', () => {
  expect(computeTimeBudget(0, 0)).toBe(700);
  let elapsed = computeTimeBudget(0, 0);
  for (let queuedCount = 48; queuedCount >= 0; queuedCount--) {
    const budgetMs = computeTimeBudget(elapsed, queuedCount);
    expect(budgetMs).toBeGreaterThan(4);
    elapsed += budgetMs;
  }
  expect(elapsed).toBeLessThan(1000);
  expect(computeTimeBudget(5000, 3)).toBe(0);
});

test('the master picks and takes its turns on the server', async () => {
  const node = await startNode();
  const guest = await createTestGuest(node.url);
  let match = await guest.post('/matches', { side: 'empire', opponent: 'bot:master' });
  expect(match.seats.rebels).toMatchObject({ kind: 'bot', level: 'master' });
  while (match.view.sides.rebels.turns < 3 && match.view.round < 2) {
    const { id, version, legalMoves } = match;
    match = await (legalMoves.length > 0
      ? guest.post(`/matches/${id}/moves`, { move: legalMoves.at(-1), version })
      : guest.get(`/matches/${id}?after=${version}`));
  }
  await node.stop();
  expect(node.failures()).toEqual([]);
});
