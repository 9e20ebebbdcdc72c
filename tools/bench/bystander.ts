/** Measures two players' move latency under other users' load. `BENCH_STORE=sqlite` or `postgres` selects one store. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dialect } from '../../packages/server/src/platform/storage/storage.ts';
import { runRegistrationBurst, runAccountDeletion } from './account-scenarios.ts';
import { runBotLoad } from './bot-load.ts';
import type { ProbeCommand } from './bystander-process.ts';
import { computePercentile, printTable, roundSignificant } from './statistics.ts';
import { runSuspendedDatabase } from './suspended-database.ts';
import { startGameServer, type GameServer } from './game-server.ts';
import { runPairingBurst } from './pairing-burst.ts';
import { resolveToolFile } from './processes.ts';
import { rejectedRequests, type Scenario, type ScenarioContext } from './scenario.ts';
import { runTournamentLoad } from './tournament-load.ts';

const ALL_STORES: Dialect[] = ['sqlite', 'postgres'];

/** The scenarios share a server, so those that leave the most data run last. */
export const SCENARIOS: Record<string, { run: Scenario; stores: Dialect[] }> = {
  class: { run: runRegistrationBurst, stores: ['sqlite'] },
  master: { run: runBotLoad, stores: ALL_STORES },
  round: { run: runTournamentLoad, stores: ALL_STORES },
  deletion: { run: runAccountDeletion, stores: ALL_STORES },
  seekers: { run: runPairingBurst, stores: ALL_STORES },
  frozen: { run: runSuspendedDatabase, stores: ['postgres'] },
};

const WARM_UP_MS = 2_000;
const IDLE_MS = 5_000;
const TARGET = { ratio: 3, ms: 100 };

type Row = Record<string, string | number>;

interface Bystander {
  /** Returns the latency of each move made while `work` runs. */
  measureDuring(work: () => Promise<unknown>): Promise<number[]>;
  runIsolated: ScenarioContext['runIsolated'];
  stop(): void;
}

async function startBystander({ server }: GameServer): Promise<Bystander> {
  const child = fork(resolveToolFile('bystander-process.ts'), [server.url]);
  child.on('exit', (code) => {
    if (code) throw new Error("A bystander's move has failed.");
  });
  await once(child, 'message');
  async function sendCommand(command: ProbeCommand): Promise<number[]> {
    child.send(command);
    return (await once(child, 'message'))[0] as number[];
  }
  return {
    measureDuring: (work) =>
      sendCommand('play')
        .then(work)
        .then(() => sendCommand('play')),
    runIsolated: (work) =>
      sendCommand('rest')
        .then(work)
        .finally(() => sendCommand('play')),
    stop: () => child.disconnect(),
  };
}

function compareLatencies(idle: readonly number[], busy: readonly number[]): Row {
  const [idleP99, busyP99] = [computePercentile(idle, 0.99), computePercentile(busy, 0.99)];
  return {
    samples: busy.length,
    'p99 idle': roundSignificant(idleP99),
    'p99 meanwhile': roundSignificant(busyP99),
    ratio: roundSignificant(busyP99 / idleP99),
    worst: roundSignificant(computePercentile(busy, 1)),
    target: busyP99 <= idleP99 * TARGET.ratio || busyP99 < TARGET.ms ? 'met' : 'MISSED',
  };
}

export async function runBystanderBenchmark(names = Object.keys(SCENARIOS)): Promise<void> {
  const [moves, others]: [Record<string, Row>, Record<string, Row>] = [{}, {}];
  for (const store of ALL_STORES.filter((each) => each === (process.env.BENCH_STORE ?? each))) {
    const chosen = Object.entries(SCENARIOS).filter(
      ([name, { stores }]) => names.includes(name) && stores.includes(store),
    );
    if (chosen.length === 0) continue;
    const target = await startGameServer({ store });
    const { measureDuring, runIsolated, stop } = await startBystander(target);
    await sleep(WARM_UP_MS);
    const idle = await measureDuring(() => sleep(IDLE_MS));
    for (const [name, { run }] of chosen) {
      console.log(`${name}, ${store}...`);
      const busy: number[][] = [];
      rejectedRequests.count = 0;
      const watched: ScenarioContext['measureDuring'] = async (work) =>
        void busy.push(await measureDuring(work));
      for (const [label, value] of Object.entries(await run({ target, measureDuring: watched, runIsolated })))
        (others[`${name}: ${label}`] ??= {})[store] = value;
      if (busy.length > 0)
        moves[`${name}, ${store}`] = {
          ...compareLatencies(idle, busy.flat()),
          'others refused': rejectedRequests.count,
        };
    }
    stop();
    await target.stop();
  }
  printTable(
    `A bystander's move, ms. The target is ${TARGET.ratio} times the idle p99, or under ${TARGET.ms}`,
    moves,
  );
  printTable('What the others waited for', others);
}
