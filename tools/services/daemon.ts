import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';

const MAX_OUTPUT_LENGTH = 100_000;
const START_TIMEOUT_MS = 90_000;

/** Searches PATH, then `extraDirectories`. */
export function findProgram(name: string, extraDirectories: readonly string[] = []): string | undefined {
  const directories = [...(process.env.PATH ?? '').split(path.delimiter), ...extraDirectories];
  return directories.map((directory) => path.join(directory, name)).find((file) => existsSync(file));
}

/** Picks a port below the ephemeral range, so that no outgoing connection takes it while its server restarts. */
export async function findFreePort(): Promise<number> {
  for (let attempt = 0; attempt < 100; attempt++) {
    const port = randomInt(15_000, 32_000);
    const probe = createServer().listen(port, '127.0.0.1');
    const free = await once(probe, 'listening').catch(() => false);
    await new Promise((resolve) => probe.close(resolve));
    if (free) return port;
  }
  throw new Error('Found no free port.');
}

interface DaemonOptions {
  command: string;
  args: string[];
  options?: SpawnOptions;
  /** Matches the process's output once it accepts connections. */
  ready: RegExp;
  /** The signal that terminates the process and its children immediately. */
  crash: NodeJS.Signals;
  startWithinMs?: number;
}

/** A server process that can be stopped, suspended and restarted. It is killed when this process exits. */
export class Daemon {
  private readonly launch: DaemonOptions;
  /** The last `MAX_OUTPUT_LENGTH` characters of output since the last start. */
  output = '';
  private child: ChildProcess | undefined;

  constructor(launch: DaemonOptions) {
    this.launch = launch;
  }

  async start(): Promise<void> {
    if (this.child) return;
    const { command, args, options, ready, crash, startWithinMs = START_TIMEOUT_MS } = this.launch;
    const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    const killChild = (): void => void child.kill(crash);
    this.child = child;
    this.output = '';
    process.once('exit', killChild);
    child.once('exit', () => {
      process.off('exit', killChild);
      this.child = undefined;
    });
    const startTimer = setTimeout(killChild, startWithinMs);
    await new Promise<void>((resolve, reject) => {
      const handleOutput = (chunk: Buffer): void => {
        this.output = (this.output + chunk.toString()).slice(-MAX_OUTPUT_LENGTH);
        if (ready.test(this.output)) resolve();
      };
      child.stdout.on('data', handleOutput);
      child.stderr.on('data', handleOutput);
      child.once('error', reject);
      child.once('close', () => reject(new Error(`${command} did not start:\n${this.output}`)));
    }).finally(() => clearTimeout(startTimer));
  }

  get running(): boolean {
    return this.child !== undefined;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  /** Resolves with the exit code, which is null if the signal ended it. */
  async stop(signal = this.launch.crash): Promise<number | null> {
    if (!this.child) return null;
    const exited = once(this.child, 'exit');
    this.child.kill(signal);
    return (await exited)[0] as number | null;
  }
}
