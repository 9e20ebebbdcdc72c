/** Increases the number of matches at human move rates until p99 latency exceeds `MAX_P99_MS`. */
import { setTimeout as sleep } from 'node:timers/promises';
import { randomFloat, getOpponent, assertDefined, createSeededRandom } from '@evr/game';
import type { Dialect } from '../../packages/server/src/platform/storage/storage.ts';
import { mapConcurrently, waitForMessage, createRange } from './clients.ts';
import { closeSockets, type BenchmarkMatch } from './benchmark-server.ts';
import { computePercentile, printTable, roundSignificant } from './statistics.ts';
import { startGameServer, type GameServer } from './game-server.ts';
import { createRecordings } from './recordings.ts';

const COUNTS = [500, 1_500, 2_500, 3_500, 5_000];
const SECONDS_PER_MOVE = 4;
const WARM_UP_MOVES = 30;
const MEASURED_MOVES = 4;
const MAX_P99_MS = 250;

interface Game {
  table: BenchmarkMatch;
  /** Index of the next move. */
  next: number;
}

/** Returns each move's latency from submission to the opponent's update. */
async function playAtPace(games: readonly Game[]): Promise<number[]> {
  const random = createSeededRandom(games.length);
  const delays: number[] = [];
  await Promise.all(
    games.map(async (game) => {
      const { table } = game;
      await sleep(randomFloat(random) * SECONDS_PER_MOVE * 1000);
      for (let remaining = MEASURED_MOVES - 1; remaining >= 0; remaining--) {
        const opponent = getOpponent(assertDefined(table.recording.moves[game.next], 'a recorded move').side);
        const sent = performance.now();
        const received = waitForMessage(table.sockets[opponent], 'update').then(() =>
          delays.push(performance.now() - sent),
        );
        await Promise.all([
          table.playMove(game.next++),
          received,
          remaining > 0 && sleep(SECONDS_PER_MOVE * 1000),
        ]);
      }
    }),
  );
  return delays;
}

async function measureLoad(target: GameServer, games: readonly Game[]): Promise<Record<string, number>> {
  await target.finishJobs();
  const before = await target.server.readUsage('cpu');
  const delays = await playAtPace(games);
  const after = await target.server.readUsage('cpu');
  return {
    'p50, ms': roundSignificant(computePercentile(delays, 0.5)),
    'p99, ms': roundSignificant(computePercentile(delays, 0.99)),
    'CPU a move, µs': roundSignificant((after.cpuMicros - before.cpuMicros) / delays.length),
    'resident, MB': roundSignificant(after.rssBytes / 2 ** 20),
  };
}

async function rampLoad(store: Dialect): Promise<void> {
  const recordings = createRecordings(100);
  const target = await startGameServer({ store });
  const games: Game[] = [];
  const rows: Record<number, Record<string, number>> = {};
  for (const count of COUNTS) {
    // The first matches play extra moves to warm up the JIT compiler.
    const opening = games.length === 0 ? WARM_UP_MOVES : 2;
    await mapConcurrently(createRange(count - games.length), 40, async (number) => {
      const recording = assertDefined(recordings[number % recordings.length], 'a recording');
      const table = await target.createMatch(recording, { clock: 'steady' });
      for (const move of createRange(opening)) await table.playMove(move);
      games.push({ table, next: opening });
    });
    const row = (rows[count] = await measureLoad(target, games));
    if ((row['p99, ms'] ?? 0) > MAX_P99_MS) break;
  }
  for (const { table } of games) closeSockets(table);
  await target.stop();
  printTable(`On ${store}: a move every ${SECONDS_PER_MOVE} s in each match, timed to the opponent`, rows);
}

export async function runCapacityBenchmark(): Promise<void> {
  await rampLoad('sqlite');
  await rampLoad('postgres');
}
