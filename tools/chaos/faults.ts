import { setTimeout as sleep } from 'node:timers/promises';
import { randomInt, pickRandom, type Random } from '@evr/game';
import type { Daemon } from '../services/daemon.ts';
import type { Deployment } from './deployment.ts';
import { abortManyAndKill, countPendingJobs } from './pending-jobs.ts';
import { suspendDuring } from '../services/suspend.ts';
import { fillDisk } from './full-disk.ts';
import type { Plan } from './plans.ts';

const KILLS_PER_OUTAGE = 4;
const POSTGRES_OUTAGE_MS = 1_000;
/** Longer than a job's lease and than `MOVE_TIMEOUT_MS`. */
const MIN_OUTAGE_MS = 3_500;
const MAX_PENDING_JOB_ATTEMPTS = 5;

export interface Fault {
  name: string;
  inject(): Promise<void>;
}

/**
 * Returns one run's faults, in order. `play` resolves after more moves are acknowledged, so an optional component
 * stays down until the site has made progress without it.
 */
export function planFaults(
  site: Deployment,
  { kills, maxOutageMs }: Plan,
  random: Random,
  play: () => Promise<void>,
): Fault[] {
  const { nodes, services, disk, withDatabase } = site;
  const pickNode = (): Daemon => pickRandom(random, nodes).daemon;
  const pickDuration = (): number =>
    MIN_OUTAGE_MS + randomInt(random, Math.max(1, maxOutageMs - MIN_OUTAGE_MS));
  const createSuspendFault = (name: string, daemon: Daemon, duringFault?: () => Promise<void>): Fault => ({
    name: `freeze of ${name}`,
    inject: () =>
      suspendDuring(daemon, async () => void (await Promise.all([sleep(pickDuration()), duringFault?.()]))),
  });
  const createCrashFault = (name: string, daemon: Daemon, duringFault?: () => Promise<void>): Fault => ({
    name,
    async inject() {
      await daemon.stop();
      await duringFault?.();
      await daemon.start();
    },
  });

  const faults: Fault[] = [];
  for (let kill = 0; kill < kills; kill++) {
    faults.push(createCrashFault('kill -9 of a node', pickNode(), services && play));
    if (kill % KILLS_PER_OUTAGE !== 0) continue;
    if (disk.canFill) faults.push({ name: 'full disk', inject: () => fillDisk(site, pickDuration()) });
    faults.push(createSuspendFault('a node', pickNode()));
    if (!services) continue;
    faults.push(
      createSuspendFault('Redis', services.redis.daemon, play),
      createSuspendFault('PostgreSQL', services.postgres.daemon),
    );
    faults.push(createCrashFault('kill -9 of Redis', services.redis.daemon, play));
    faults.push(
      createCrashFault('crash of PostgreSQL', services.postgres.daemon, () => sleep(POSTGRES_OUTAGE_MS)),
    );
  }
  const victim = pickRandom(random, nodes);
  faults.push({
    name: 'kill -9 between endings and their jobs',
    async inject() {
      for (let attempt = 0; attempt < MAX_PENDING_JOB_ATTEMPTS; attempt++)
        if ((await abortManyAndKill(victim, () => withDatabase(countPendingJobs))) > 0) return;
      throw new Error('No kill came before the jobs were done.');
    },
  });
  for (const { daemon } of nodes) {
    faults.push({
      name: services ? 'rolling restart of a node' : 'orderly restart',
      async inject() {
        const code = await daemon.stop('SIGTERM');
        if (services) await play();
        const { output } = daemon;
        await daemon.start();
        if (code !== 0) throw new Error(`It exited with ${code}:\n${output}`);
      },
    });
  }
  return faults;
}
