/** Thousands of clients request pairing simultaneously, each with an open socket. */
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Socket } from 'socket.io-client';
import { fetchJson, connectSocket, mapConcurrently, createRange } from './clients.ts';
import { computeMedian, measureMs, roundSignificant } from './statistics.ts';
import type { GameServer } from './game-server.ts';
import { insertGuests, retryWhileUnavailable, type Scenario } from './scenario.ts';

const SMALL_BURST = 200;
const LARGE_BURST = 2_000;
const SMALL_BURST_RUNS = 3;
/** Notification jobs run 2 s after a match starts, and count toward the cost per seeker. */
const FOLLOW_UP_MS = 3_000;

interface Burst {
  /** Resolves when every client has received its match notice. */
  run(): Promise<unknown>;
  closeSockets(): void;
}

const waitForNotice = (socket: Socket): Promise<unknown> =>
  new Promise((resolve, reject) => {
    const rejectDisconnected = (): void =>
      reject(new Error('A seeker has lost their socket. The machine may be too busy.'));
    if (socket.connected) socket.once('notice', resolve).once('disconnect', rejectDisconnected);
    else rejectDisconnected();
  });

async function prepareBurst({ db, api, server }: GameServer, count: number): Promise<Burst> {
  const seekers = await mapConcurrently(await insertGuests(db, count), 16, async ({ token }) => ({
    token,
    socket: await connectSocket(server.url, token),
  }));
  const requestPairing = (token: string): Promise<unknown> =>
    retryWhileUnavailable(() => fetchJson(`${api}/pairing`, 'POST', token, {}));
  return {
    async run() {
      const burst = [];
      for (const { token, socket } of seekers) {
        burst.push(waitForNotice(socket), requestPairing(token));
        // Yields to the event loop, so that this process still answers the server's pings.
        await nextTurn();
      }
      return Promise.all(burst);
    },
    closeSockets: () => seekers.forEach(({ socket }) => socket.close()),
  };
}

async function waitForJobs({ db }: GameServer): Promise<void> {
  // Clears the deadlines of these unplayed matches, so that their timeouts do not add CPU time to a later burst.
  await db.updateTable('matches').set({ wake_at: null }).where('origin', '=', 'pairing').execute();
  const soon = db.selectFrom('jobs').select('key').limit(1);
  while (await soon.where('run_at', '<=', Date.now() + FOLLOW_UP_MS).executeTakeFirst()) await sleep(100);
}

async function measureCostPerSeeker(
  target: GameServer,
  count: number,
): Promise<{ cpuMs: number; seconds: number }> {
  const burst = await prepareBurst(target, count);
  const before = await target.server.readUsage('cpu');
  const ms = await measureMs(burst.run);
  await waitForJobs(target);
  const after = await target.server.readUsage('cpu');
  burst.closeSockets();
  return { cpuMs: (after.cpuMicros - before.cpuMicros) / 1000 / count, seconds: ms / 1000 };
}

export const runPairingBurst: Scenario = async ({ target, measureDuring, runIsolated }) => {
  // This burst also warms up the server for the measured ones.
  const burst = await prepareBurst(target, LARGE_BURST);
  await measureDuring(burst.run);
  burst.closeSockets();
  return runIsolated(async () => {
    await waitForJobs(target);
    const few = await mapConcurrently(createRange(SMALL_BURST_RUNS), 1, () =>
      measureCostPerSeeker(target, SMALL_BURST),
    );
    const many = await measureCostPerSeeker(target, LARGE_BURST);
    return {
      [`server's CPU a seeker among ${SMALL_BURST}, ms`]: roundSignificant(
        computeMedian(few.map(({ cpuMs }) => cpuMs)),
      ),
      [`server's CPU a seeker among ${LARGE_BURST}, ms`]: roundSignificant(many.cpuMs),
      [`${SMALL_BURST} are paired in, s`]: roundSignificant(computeMedian(few.map(({ seconds }) => seconds))),
      [`${LARGE_BURST} are paired in, s`]: roundSignificant(many.seconds),
    };
  });
};
