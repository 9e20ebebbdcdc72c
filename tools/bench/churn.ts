/** Plays many short matches, and checks that finished ones are evicted from memory. */
import { setTimeout as sleep } from 'node:timers/promises';
import { assertDefined } from '@evr/game';
import { mapConcurrently, createRange } from './clients.ts';
import { closeSockets, playMoves } from './benchmark-server.ts';
import { printTable, roundSignificant } from './statistics.ts';
import { startGameServer } from './game-server.ts';
import { passEarly, createRecording } from './recordings.ts';

const WARM_UP = 500;
const MATCHES = 20_000;
const READINGS = 4;
/** The server evicts disconnected users every 30 heartbeats. */
const SETTLE_MS = 35_000;

export async function runChurnBenchmark(): Promise<void> {
  const recordings = createRange(200).map((number) =>
    createRecording(number, { targetVp: 5, reshuffle: 'whenEmpty' }, passEarly),
  );
  const target = await startGameServer();
  const playMatches = (count: number): Promise<unknown> =>
    mapConcurrently(createRange(count), 100, async (number) => {
      const table = await target.createMatch(
        assertDefined(recordings[number % recordings.length], 'a recording'),
      );
      await playMoves(table);
      await table.assertResult();
      closeSockets(table);
    });
  const rows: Record<string, Record<string, number>> = {};
  const recordMemory = async (label: string): Promise<void> => {
    const { heapBytes, rssBytes } = await target.server.readUsage('heap');
    rows[label] = {
      'heap, MB': roundSignificant(heapBytes / 2 ** 20),
      'resident, MB': roundSignificant(rssBytes / 2 ** 20),
    };
  };

  await playMatches(WARM_UP);
  await sleep(SETTLE_MS);
  await recordMemory('warmed up and idle');
  for (let reading = 1; reading <= READINGS; reading++) {
    await playMatches(MATCHES / READINGS);
    await recordMemory(`after ${(MATCHES / READINGS) * reading}`);
  }
  await sleep(SETTLE_MS);
  await recordMemory('idle again');
  await target.stop();
  printTable('Short matches played to the end over sockets', rows);
}
