import { execFileSync } from 'node:child_process';
import { runBystanderBenchmark, SCENARIOS } from './bystander.ts';
import { runChurnBenchmark } from './churn.ts';
import { runLobbyBenchmark, runSpectatorBenchmark } from './broadcast.ts';
import { runDiskBenchmark } from './disk.ts';
import { runCapacityBenchmark } from './many-matches.ts';
import { runNodesBenchmark } from './nodes.ts';
import { resolveToolFile } from './processes.ts';
import { runReducerBenchmark } from './reducer.ts';
import { runComparisonBenchmark } from './comparison.ts';
import { runPhoneBenchmark } from './slow-phone.ts';
import { runTournamentTrafficBenchmark } from './tournament-traffic.ts';
import { runPairingBenchmark } from './tournaments.ts';

/** These run the server from source with the tests' helpers, on SQLite or with the suffix on PostgreSQL. */
const SEEDED_SITE_BENCHMARKS = ['operations', 'crowds', 'idle'].flatMap((name) => [name, `${name}:postgres`]);

function runSeededSiteBenchmark(name: string): void {
  execFileSync(process.execPath, [resolveToolFile('../../tests/bench/main.ts'), name], { stdio: 'inherit' });
}

const BENCHMARKS: Record<string, () => Promise<void> | void> = {
  '--quick': () => runComparisonBenchmark(true),
  reducer: runReducerBenchmark,
  matches: runCapacityBenchmark,
  nodes: runNodesBenchmark,
  disk: runDiskBenchmark,
  spectators: runSpectatorBenchmark,
  lobby: runLobbyBenchmark,
  churn: runChurnBenchmark,
  bystander: runBystanderBenchmark,
  ...Object.fromEntries(
    Object.keys(SCENARIOS).map((name) => [`bystander:${name}`, () => runBystanderBenchmark([name])]),
  ),
  ...Object.fromEntries(SEEDED_SITE_BENCHMARKS.map((name) => [name, () => runSeededSiteBenchmark(name)])),
  tournaments: runPairingBenchmark,
  'tournament-traffic': runTournamentTrafficBenchmark,
  pages: () => runSeededSiteBenchmark('pages'),
  phone: runPhoneBenchmark,
};

const names = process.argv.slice(2);
if (names.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(
    `Usage: npm run bench -- [${Object.keys(BENCHMARKS).join(' | ')}]... With none, the full comparison runs.`,
  );
  process.exit(2);
}
if (names.length === 0) await runComparisonBenchmark(false);
for (const name of names) await BENCHMARKS[name]?.();
