/** Moves have priority, but must not starve other queries. `performance.now` is mocked. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ConnectionQueue } from '../storage/connection-queue.ts';
import { AdmissionController } from './admission-controller.ts';

let now;
let originalNow;
beforeEach(() => {
  now = 0;
  originalNow = performance.now;
  performance.now = () => now;
});
afterEach(() => (performance.now = originalNow));

test.each([
  [0, 2],
  [40, 20],
  [5_000, 100],
])('after %d ms of moves, waiting queries get %d ms', async (movesMs, sliceMs) => {
  const queue = new ConnectionQueue({ connections: 1, maxPerPriority: 1, maxWaitMs: Infinity });
  const runQuery = async () => {
    await queue.acquire('ordinary');
    now++;
    queue.release('ordinary');
  };
  const queries = Array.from({ length: 110 }, runQuery);
  await new Promise((resolve) => process.nextTick(resolve));
  const before = (now += movesMs);
  await nextTurn();
  expect(now - before).toBe(sliceMs);
  await Promise.all(queries);
});

test.each([
  [1, 1],
  [500, 20],
])('after storage took %d ms for its turn, %d of the waiting requests start', async (turnMs, expected) => {
  const turns = [];
  const storage = { waitForTurn: () => new Promise((resolve) => turns.push(resolve)) };
  const requests = new AdmissionController({ config: { deadlineMs: 100_000 }, storage, reporter: {} });
  let started = 0;
  const responses = Array.from({ length: 30 }, () => requests.runQueued('address', async () => started++));
  now += turnMs;
  turns[0]();
  await nextTurn();
  expect(started).toBe(expected);
  storage.waitForTurn = async () => undefined;
  turns[1]();
  await Promise.all(responses);
});
