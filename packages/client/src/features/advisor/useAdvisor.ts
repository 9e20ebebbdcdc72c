import { useEffect, useState } from 'react';
import { createWorkerClient } from '../../base/browser/worker-client.ts';
import type { AdviceResponse, AdviceRequest } from './advice-types.ts';
import type { AdvisorApi } from './advisor-worker.ts';

export interface Advisor {
  /** Rejects if the worker fails. A request that is pending when the next one starts never settles. */
  requestAdvice(request: AdviceRequest): Promise<AdviceResponse>;
  terminateWorker: () => void;
}

function createAdvisor(): Advisor {
  const worker = createWorkerClient<AdvisorApi>(
    () => new Worker(new URL('./advisor-worker.ts', import.meta.url), { type: 'module' }),
  );
  let isBusy = false;
  return {
    requestAdvice(request) {
      if (isBusy) worker.terminate();
      isBusy = true;
      return worker.call((api) => api.computeAdvice(request)).finally(() => (isBusy = false));
    },
    terminateWorker: worker.terminate,
  };
}

/** Evaluates single decisions in a Web Worker, which starts on the first request. */
export function useAdvisor(): Advisor {
  const [advisor] = useState(createAdvisor);
  useEffect(() => advisor.terminateWorker, [advisor]);
  return advisor;
}
