/** The benchmarks on seeded sites. They are built from the tests' helpers, and `npm run bench` starts them. */
import { startPostgres } from '../../tools/services/postgres.ts';
import { runCrowdsBenchmark, runIdleBenchmark } from './crowds.ts';
import { stopClient } from './meter.ts';
import { runOperationsBenchmark } from './operations.ts';
import { runPagesBenchmark } from './pages.ts';

const BENCHMARKS = {
  operations: runOperationsBenchmark,
  crowds: runCrowdsBenchmark,
  idle: runIdleBenchmark,
  pages: runPagesBenchmark,
};

const [name, store] = process.argv[2].split(':');
const postgres = store === 'postgres' ? await startPostgres() : undefined;
try {
  await BENCHMARKS[name](postgres);
} finally {
  await Promise.all([stopClient(), postgres?.remove()]);
}
