import { wrap, type Remote } from 'comlink';

/** The worker's script could not be fetched, for example offline with no cached copy. */
export class WorkerLoadError extends Error {}

/** Calls the object that a Web Worker passes to Comlink's `expose`. The worker starts on the first call. */
export interface WorkerClient<Api> {
  /** If the call or the worker fails, every pending call rejects and the next call starts a new worker. */
  call<Result>(invokeApi: (api: Remote<Api>) => Promise<Result>): Promise<Result>;
  /** Pending calls never settle. */
  terminate: () => void;
}

interface Connection<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  readonly failure: Promise<never>;
  readonly reportFailure: (error: unknown) => void;
}

export function createWorkerClient<Api>(createWorker: () => Worker): WorkerClient<Api> {
  let connection: Connection<Api> | undefined;

  function terminateWorker(): void {
    connection?.worker.terminate();
    connection = undefined;
  }

  function connectWorker(): Connection<Api> {
    const worker = createWorker();
    let rejectFailure: (error: unknown) => void;
    const failure = new Promise<never>((_, reject) => (rejectFailure = reject));
    // A worker caches a failed dynamic import, so only a new worker can retry one.
    function reportFailure(error: unknown): void {
      if (connection?.worker === worker) terminateWorker();
      rejectFailure(error);
    }
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reportFailure(event.message ? new Error(event.message) : new WorkerLoadError());
    });
    return { worker, api: wrap<Api>(worker), failure, reportFailure };
  }

  return {
    async call(invokeApi) {
      const { api, failure, reportFailure } = (connection ??= connectWorker());
      const result = invokeApi(api);
      result.catch(reportFailure);
      return Promise.race([result, failure]);
    },
    terminate: terminateWorker,
  };
}
