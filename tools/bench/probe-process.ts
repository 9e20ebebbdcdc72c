/** Preloaded into each server under test. Reports the process's CPU time and memory over IPC. */
import type { Usage } from './processes.ts';

process.on('message', (request: 'cpu' | 'heap') => {
  // Twice, because the first collection only queues the finalisers.
  if (request === 'heap') for (let pass = 0; pass < 2; pass++) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { heapUsed, rss } = process.memoryUsage();
  process.send?.({ cpuMicros: user + system, heapBytes: heapUsed, rssBytes: rss } satisfies Usage);
});
process.on('disconnect', () => process.exit());
