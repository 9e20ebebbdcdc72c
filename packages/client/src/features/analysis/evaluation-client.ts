import { createWorkerClient, type WorkerClient } from '../../base/browser/worker-client.ts';
import type { EvaluationApi } from './evaluation-worker.ts';

export const createEvaluationClient = (): WorkerClient<EvaluationApi> =>
  createWorkerClient(
    () => new Worker(new URL('./evaluation-worker.ts', import.meta.url), { type: 'module' }),
  );

/** Computes each position's first figures. It stays loaded while the board is open. */
export const firstStageWorker = createEvaluationClient();

/** Loads the engine while the board's page loads. The first evaluation retries and reports a failure. */
export const preloadEngine = (): void =>
  void firstStageWorker.call((api) => api.preloadModel()).catch(() => undefined);
