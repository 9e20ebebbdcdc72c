/** Measures total CPU time per move when the players may connect to different nodes. */
import { mapConcurrently, createRange } from './clients.ts';
import { closeSockets, playMoves } from './benchmark-server.ts';
import { computeMedian, printTable, roundSignificant, formatMedianRange } from './statistics.ts';
import { startGameServer, type GameServer } from './game-server.ts';
import { countMoves, createRecordings, type Recording } from './recordings.ts';

const NODE_COUNTS = [1, 2, 4];
/** A multiple of 16, so that each pair of four nodes gets the same number of matches. */
const MATCHES = 48;
const WARM_UPS_PER_NODE = 2;
const ROUNDS = 3;

async function measureCpuPerMove(target: GameServer, recordings: readonly Recording[]): Promise<number> {
  const readTotalCpu = async (): Promise<number> => {
    const usages = await Promise.all(target.nodes.map((node) => node.readUsage('cpu')));
    return usages.reduce((sum, { cpuMicros }) => sum + cpuMicros, 0);
  };
  const tables = await mapConcurrently(recordings, 10, (recording) => target.createMatch(recording));
  const before = await readTotalCpu();
  await Promise.all(tables.map((table) => playMoves(table)));
  await target.finishJobs();
  const cpu = (await readTotalCpu()) - before;
  await mapConcurrently(tables, 10, (table) => table.assertResult());
  tables.forEach(closeSockets);
  return cpu / countMoves(recordings);
}

export async function runNodesBenchmark(): Promise<void> {
  const recordings = createRecordings(MATCHES);
  const sites = await mapConcurrently(NODE_COUNTS, 1, (count) =>
    startGameServer({ store: 'postgres', nodes: count }),
  );
  const playRound = (): Promise<number[]> =>
    mapConcurrently(sites, 1, (site) => measureCpuPerMove(site, recordings));
  try {
    // A node that handles a quarter of the moves needs four times the JIT warm-up.
    for (const site of sites)
      await mapConcurrently(createRange(WARM_UPS_PER_NODE * site.nodes.length), 1, () =>
        measureCpuPerMove(site, recordings),
      );
    const rounds = await mapConcurrently(createRange(ROUNDS), 1, playRound);
    const createRow = (index: number): Record<string, string | number> => ({
      'CPU a move, µs': formatMedianRange(rounds.map((round) => round[index] ?? NaN)),
      'to one node': roundSignificant(
        computeMedian(rounds.map((round) => (round[index] ?? NaN) / (round[0] ?? NaN))),
      ),
    });
    printTable(
      `${MATCHES} matches at once on PostgreSQL and Redis, by the number of nodes`,
      Object.fromEntries(NODE_COUNTS.map((count, index) => [count, createRow(index)])),
    );
  } finally {
    await Promise.all(sites.map((site) => site.stop()));
  }
}
