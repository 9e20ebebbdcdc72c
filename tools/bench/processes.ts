import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

export interface Usage {
  /** User and kernel time of all threads. */
  cpuMicros: number;
  heapBytes: number;
  rssBytes: number;
}

export interface ServerProcess {
  url: string;
  /** With `heap`, garbage is collected first. */
  readUsage(kind: 'cpu' | 'heap'): Promise<Usage>;
  stop(): Promise<void>;
}

export const resolveToolFile = (name: string): string => path.join(import.meta.dirname, name);

/** Starts a server that prints `ready at http://host:port`. `BENCH_NODE_OPTIONS=--cpu-prof` profiles it. */
export async function startProcess(file: string, env: Record<string, string> = {}): Promise<ServerProcess> {
  const extra = process.env.BENCH_NODE_OPTIONS?.split(' ') ?? [];
  const child = fork(file, {
    // Bytecode flushing between two readings would understate heap growth.
    execArgv: [
      '--expose-gc',
      '--no-flush-bytecode',
      '--import',
      pathToFileURL(resolveToolFile('probe-process.ts')).href,
      ...extra,
    ],
    env: { PATH: process.env.PATH, NODE_ENV: 'production', PORT: '0', HOST: '127.0.0.1', ...env },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  child.on('exit', (code) => {
    // Fails fast; the clients would otherwise hang.
    if (code !== 0) throw new Error(`${path.basename(file)} has stopped with code ${code}.`);
  });
  const port = await new Promise<string>((resolve) => {
    child.stdout?.on('data', (chunk: Buffer) => {
      const found = /ready at http:\/\/[^:]+:(\d+)/.exec(String(chunk))?.[1];
      if (found) resolve(found);
      else if (String(chunk).includes('"level":50')) process.stderr.write(chunk);
    });
  });
  return {
    url: `http://127.0.0.1:${port}`,
    async readUsage(kind) {
      child.send(kind);
      return (await once(child, 'message'))[0] as Usage;
    },
    async stop() {
      child.disconnect();
      await exited;
    },
  };
}
