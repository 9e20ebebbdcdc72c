/** Measures this thread, which runs the server. The measured clients run on a worker thread. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const worker = new Worker(new URL('./client-thread.ts', import.meta.url));

/** Calls a function of `client-thread.ts`. Calls must not overlap. */
export async function callClient(name, ...args) {
  worker.postMessage([name, args]);
  return (await once(worker, 'message'))[0];
}

export const stopClient = () => worker.terminate();

function readThreadCpuMs() {
  // Linux updates a running thread's CPU time only on a scheduler tick, or when the process's total is read.
  process.cpuUsage();
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** Returns `action`'s result with `cpuMs`, and with `blockMs`: the CPU time of the longest event-loop iteration. */
export async function measureCpu(action) {
  const startMs = readThreadCpuMs();
  let [previousMs, blockMs, immediate] = [startMs, 0, undefined];
  function recordIteration() {
    const nowMs = readThreadCpuMs();
    [previousMs, blockMs] = [nowMs, Math.max(blockMs, nowMs - previousMs)];
    // An unreferenced immediate runs in every iteration, and does not prevent the loop from sleeping.
    immediate = setImmediate(recordIteration).unref();
  }
  recordIteration();
  const result = await action();
  clearImmediate(immediate);
  recordIteration();
  clearImmediate(immediate);
  return { ...result, cpuMs: previousMs - startMs, blockMs };
}
