import { createWorkerClient } from '../../../base/browser/worker-client.ts';
import type { SolverApi } from './solver-worker.ts';

/** Searches off the main thread, so that animations continue. All puzzles share one worker. */
export const solver = createWorkerClient<SolverApi>(
  () => new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' }),
);
export type Solver = typeof solver;
