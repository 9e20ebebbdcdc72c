/** Replays the same recorded matches on our server, boardgame.io's server and a bare socket.io relay. */
import { setTimeout as sleep } from 'node:timers/promises';
import { mapConcurrently, traffic, createRange } from './clients.ts';
import { closeSockets, playMoves, type BenchmarkServer, type BenchmarkMatch } from './benchmark-server.ts';
import { computeMedian, printTable, roundSignificant, formatMedianRange } from './statistics.ts';
import { startGameServer } from './game-server.ts';
import { countMoves, createRecordings, type Recording } from './recordings.ts';
import { startRelay } from './relay.ts';
import { startStock } from './stock.ts';

/** `deltaState` saves bytes but costs CPU, so stock runs with and without it. */
const SERVERS = {
  ours: () => startGameServer(),
  stock: () => startStock(),
  delta: () => startStock({ deltaState: true }),
  relay: startRelay,
};
type Name = keyof typeof SERVERS;
const NAMES = Object.keys(SERVERS) as Name[];
const STOCKS: Name[] = ['stock', 'delta'];
type Servers = Record<Name, BenchmarkServer>;

/** One round's measurement for each server. */
type Sample = Record<Name, number>;
type Round = Record<'cpu' | 'bytes', Sample>;

/** Whether to run again, given the number of runs so far and the duration of the last. */
type ShouldRepeat = (done: number, lastMs: number) => boolean;

interface Plan {
  matches: number;
  warmUp: ShouldRepeat;
  rounds: ShouldRepeat;
  heapRounds: number;
}

const repeatTimes =
  (count: number): ShouldRepeat =>
  (done) =>
    done < count;

/** Runs at least once, then while process uptime stays below `seconds`. */
const repeatUntilUptime =
  (seconds: number): ShouldRepeat =>
  (done, lastMs) =>
    done === 0 || performance.now() + lastMs < seconds * 1000;

const FULL: Plan = { matches: 200, warmUp: repeatTimes(1), rounds: repeatTimes(3), heapRounds: 2 };
const QUICK: Plan = {
  matches: 30,
  warmUp: repeatUntilUptime(22),
  rounds: repeatUntilUptime(35),
  heapRounds: 1,
};

async function repeatWhile<T>(shouldRepeat: ShouldRepeat, work: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let lastMs = 0; shouldRepeat(results.length, lastMs);) {
    const startedAt = performance.now();
    results.push(await work());
    lastMs = performance.now() - startedAt;
  }
  return results;
}

/** Delay that lets the servers finish opening and closing sockets. */
const SETTLE_MS = 300;

const rotateServers = (turn: number): Name[] => [
  ...NAMES.slice(turn % NAMES.length),
  ...NAMES.slice(0, turn % NAMES.length),
];

async function forEachServer<T>(work: (name: Name) => Promise<T>, turn = 0): Promise<Record<Name, T>> {
  const results = [];
  for (const name of rotateServers(turn)) results.push([name, await work(name)]);
  return Object.fromEntries(results) as Record<Name, T>;
}

/** Plays all matches concurrently from fraction `from` to fraction `to` of their moves, with no think time. */
async function playPart(tables: readonly BenchmarkMatch[], from: number, to: number): Promise<void> {
  await Promise.all(
    tables.map((table) => {
      const { length } = table.recording.moves;
      return playMoves(table, Math.floor(length * from), Math.floor(length * to));
    }),
  );
}

/** Warms up all servers concurrently; nothing is measured. */
async function warmUpServers(servers: Servers, recordings: readonly Recording[]): Promise<void> {
  const playAll = async ({ createMatch }: BenchmarkServer): Promise<void> => {
    const tables = await mapConcurrently(recordings, 10, createMatch);
    await playPart(tables, 0, 1);
    tables.forEach(closeSockets);
  };
  await Promise.all(Object.values(servers).map(playAll));
}

/** Interleaves the servers over slices of the moves, so that CPU speed drift affects them equally. */
async function playRound(servers: Servers, recordings: readonly Recording[]): Promise<Round> {
  const moves = countMoves(recordings);
  const readCpu = async (name: Name): Promise<number> =>
    (await servers[name].server.readUsage('cpu')).cpuMicros;
  const tables = await forEachServer((name) => mapConcurrently(recordings, 10, servers[name].createMatch));
  await sleep(SETTLE_MS);
  const before = await forEachServer(readCpu);
  const bytes = await forEachServer(async () => 0);
  for (const part of createRange(NAMES.length)) {
    await forEachServer(async (name) => {
      const received = traffic.bytes;
      await playPart(tables[name], part / NAMES.length, (part + 1) / NAMES.length);
      bytes[name] += (traffic.bytes - received) / moves / 2;
    }, part);
  }
  await forEachServer(async (name) => servers[name].finishJobs?.());
  const cpu = await forEachServer(async (name) => ((await readCpu(name)) - before[name]) / moves);
  const played = Object.values(tables).flat();
  await mapConcurrently(played, 10, (table) => table.assertResult());
  played.forEach(closeSockets);
  return { cpu, bytes };
}

/**
 * Returns heap KB per half-played match, sockets included. The matches stay in `kept`, so none is freed during a
 * reading.
 */
async function measureHeap(
  { server, createMatch }: BenchmarkServer,
  recordings: readonly Recording[],
  kept: BenchmarkMatch[],
): Promise<number> {
  const before = await server.readUsage('heap');
  const tables = await mapConcurrently(recordings, 10, createMatch);
  kept.push(...tables);
  await playPart(tables, 0, 1 / 2);
  return ((await server.readUsage('heap')).heapBytes - before.heapBytes) / tables.length / 1024;
}

export async function runComparisonBenchmark(quick: boolean): Promise<void> {
  const { matches, heapRounds, warmUp, rounds: shouldRepeat } = quick ? QUICK : FULL;
  const recordings = createRecordings(matches);
  const started = await Promise.all(NAMES.map(async (name) => [name, await SERVERS[name]()]));
  const servers = Object.fromEntries(started) as Servers;
  let warmed: unknown[];
  let rounds: Round[];
  const heap: Sample[] = [];
  const keptOpen: BenchmarkMatch[] = [];
  try {
    warmed = await repeatWhile(warmUp, () => warmUpServers(servers, recordings));
    rounds = await repeatWhile(shouldRepeat, () => playRound(servers, recordings));
    await sleep(SETTLE_MS);
    // Runs last, because a forced GC discards optimized code and would inflate the CPU measurements.
    for (const turn of createRange(heapRounds))
      heap.push(await forEachServer((name) => measureHeap(servers[name], recordings, keptOpen), turn));
  } finally {
    keptOpen.forEach(closeSockets);
    await Promise.all(NAMES.map((name) => servers[name].stop()));
  }

  const samples = { cpu: rounds.map(({ cpu }) => cpu), bytes: rounds.map(({ bytes }) => bytes), heap };
  type Metric = keyof typeof samples;
  const getSamples = (name: Name, metric: Metric): number[] => samples[metric].map((sample) => sample[name]);
  const createRow = (name: Name): Record<string, string> => ({
    'CPU a move, µs': formatMedianRange(getSamples(name, 'cpu')),
    'bytes a move, each client': formatMedianRange(getSamples(name, 'bytes')),
    'heap a match, KB': formatMedianRange(getSamples(name, 'heap')),
  });
  printTable(
    `${matches} matches at once, ${countMoves(recordings)} moves, ${rounds.length} rounds after ${warmed.length} to warm up: median (range)`,
    Object.fromEntries(NAMES.map((name) => [name, createRow(name)])),
  );

  const computeRatios = (other: Name, metric: Metric): number[] =>
    samples[metric].map((sample) => sample.ours / sample[other]);
  const findBestStock = (metric: Metric): Name =>
    STOCKS.reduce((best, name) =>
      computeMedian(getSamples(name, metric)) < computeMedian(getSamples(best, metric)) ? name : best,
    );
  const ratios = Object.entries({
    cpuVsBestStock: computeRatios(findBestStock('cpu'), 'cpu'),
    bytesVsBestStock: computeRatios(findBestStock('bytes'), 'bytes'),
    heapVsBestStock: computeRatios(findBestStock('heap'), 'heap'),
    cpuVsFloor: computeRatios('relay', 'cpu'),
    heapVsFloor: computeRatios('relay', 'heap'),
  });
  printTable(
    'Ratios, round by round',
    Object.fromEntries(ratios.map(([name, values]) => [name, { ratio: formatMedianRange(values) }])),
  );
  console.log(
    JSON.stringify(
      Object.fromEntries(ratios.map(([name, values]) => [name, roundSignificant(computeMedian(values))])),
    ),
  );
}
