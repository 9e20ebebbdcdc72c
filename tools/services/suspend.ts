import { spawnSync } from 'node:child_process';
import { assertDefined } from '@evr/game';
import type { Daemon } from './daemon.ts';

function findChildPids(pid: number): number[] {
  const { stdout, error } = spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' });
  if (error) throw error;
  return stdout.split('\n').filter(Boolean).map(Number);
}

/** Suspends `daemon` and its children while `work` runs. PostgreSQL has one process per connection. */
export async function suspendDuring<T>(daemon: Daemon, work: () => Promise<T>): Promise<T> {
  const pid = assertDefined(daemon.pid, 'a running server');
  // A stopped parent neither forks nor reaps children, so their pids cannot be reused.
  daemon.signal('SIGSTOP');
  const children = findChildPids(pid);
  const signalChildren = (signal: NodeJS.Signals): void => {
    for (const child of children) process.kill(child, signal);
  };
  const resumeProcesses = (): void => {
    process.off('exit', resumeProcesses);
    signalChildren('SIGCONT');
    daemon.signal('SIGCONT');
  };
  process.prependOnceListener('exit', resumeProcesses);
  signalChildren('SIGSTOP');
  return work().finally(resumeProcesses);
}
