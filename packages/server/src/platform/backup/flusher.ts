import { Worker } from 'node:worker_threads';

const FLUSH_INTERVAL_MS = 5;

const WORKER_SOURCE = `
  const { fdatasyncSync, openSync } = process.getBuiltinModule('node:fs');
  const descriptor = openSync(process.getBuiltinModule('node:worker_threads').workerData, 'r+');
  setInterval(() => fdatasyncSync(descriptor), ${FLUSH_INTERVAL_MS});`;

/**
 * Flushes `file` continuously until disposed. A copy's single fsync at its end would queue the whole database for the
 * disk at once, and the fsync of every move would wait behind it. It needs a thread, because the copy is synchronous.
 */
export function startFlusher(file: string): Disposable {
  const worker = new Worker(WORKER_SOURCE, { eval: true, workerData: file, execArgv: [] });
  // A short copy renames or deletes `file` before the thread has opened it. The copy reports real disk errors.
  worker.on('error', () => undefined);
  return { [Symbol.dispose]: () => void worker.terminate() };
}
