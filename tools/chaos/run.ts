import { randomUUID } from 'node:crypto';
import { randomFloat, createSeededRandom } from '@evr/game';
import type { Session } from '@evr/protocol';
import { OfflinePlayers } from './offline-players.ts';
import { Api } from './api.ts';
import { Auditor } from './auditor.ts';
import { LoadGenerator } from './load-generator.ts';
import { startDeployment } from './deployment.ts';
import { countLateJobs, countWrongEffects } from './pending-jobs.ts';
import { planFaults, type Fault } from './faults.ts';
import { ClientHistory } from './client-history.ts';
import type { Plan } from './plans.ts';
import { waitForDrain, waitForMoveInEveryMatch, waitForMoveCount } from './progress.ts';
import type { Report } from './report.ts';
import { Swiss, SWISS_PLAYERS } from './swiss.ts';

/** Each kill during a push counts as an attempt and doubles the retry delay. */
const PUSH_TIMEOUT_MS = 150_000;
const AUDIT_EVERY_MOVES = 20_000;

/** Distributes the Swiss round ends among `faults`, so that rounds are played during the other faults. */
function interleaveRoundEnds(faults: readonly Fault[], swiss: Swiss, rounds: number): Fault[] {
  const ending = {
    name: `kill -9 at the end of a round of ${SWISS_PLAYERS} players`,
    inject: () => swiss.endRoundAndKill(),
  };
  const countRoundsEnded = (index: number): number => Math.floor((index * rounds) / faults.length);
  return faults.flatMap((fault, index) => [
    fault,
    ...Array<Fault>(countRoundsEnded(index + 1) - countRoundsEnded(index)).fill(ending),
  ]);
}

export async function runChaos(
  cli: string,
  plan: Plan,
  logProgress: (line: string) => void,
): Promise<Report> {
  const random = createSeededRandom(plan.seed);
  const history = new ClientHistory();
  const { counts } = history;
  const auditor = new Auditor(history);
  const site = await startDeployment(cli, plan.nodes);
  const [stopController, abortController] = [new AbortController(), new AbortController()];
  const urls = site.nodes.map(({ url }) => url);
  const api = new Api(urls, abortController.signal, createSeededRandom(plan.seed + 1));
  const host = await api.post<Session>('accounts', undefined, { username: 'Wedge', password: randomUUID() });
  const { thinkMs } = plan;
  const context = {
    api,
    history,
    host,
    thinkMs,
    random: createSeededRandom(plan.seed + 2),
    stopSignal: stopController.signal,
  };
  const loadGenerator = new LoadGenerator(context);
  const swiss = new Swiss(site, context, Math.floor(plan.matches / 20));
  const offlinePlayers = new OfflinePlayers(context);
  const injectedFaults: string[] = [];

  async function waitForProgress(): Promise<void> {
    const goal = counts.moves + (plan.matches / plan.nodes) * (1 + 4 * randomFloat(random));
    await waitForMoveInEveryMatch(history);
    await waitForMoveCount(history, goal);
  }

  /** Plays up to `share` of the planned moves. Logs running totals, so an interrupted run still reports results. */
  async function playAndAudit(share: number): Promise<void> {
    do {
      await waitForMoveCount(history, Math.min(share * plan.moves, counts.moves + AUDIT_EVERY_MOVES));
      await site.withDatabase((db) => auditor.auditArchived(db));
      const { acknowledged, lost, doubled } = auditor.totals;
      const others = history.stuck.size + history.unexpectedErrors.length;
      logProgress(
        `${acknowledged} moves audited: ${lost} lost, ${doubled} doubled, ${others} other failures`,
      );
    } while (counts.moves < share * plan.moves);
  }

  async function injectAllFaults(): Promise<void> {
    const faults = interleaveRoundEnds(planFaults(site, plan, random, waitForProgress), swiss, plan.rounds);
    for (const { name, inject } of faults) {
      await playAndAudit((injectedFaults.length + 1) / (faults.length + 1));
      offlinePlayers.addPlayers();
      await waitForProgress().finally(site.assertRunning);
      logProgress(`${injectedFaults.push(name)}/${faults.length} ${name}, after ${counts.moves} moves`);
      await inject();
    }
    await playAndAudit(1);
    await waitForProgress().finally(site.assertRunning);
  }

  try {
    if (!site.disk.canFill) logProgress('No full disk in this run, since this user cannot mount a tmpfs.');
    await offlinePlayers.start();
    if (plan.rounds > 0) await swiss.start(plan.rounds);
    loadGenerator.start(plan.matches);
    await injectAllFaults().catch((error: unknown) => history.recordError(error));
    logProgress('Playing the last matches to their end...');
    stopController.abort();
    const getProgress = (): number => counts.moves + counts.matches;
    if (!(await waitForDrain(() => loadGenerator.activeCount, getProgress)))
      history.stuck.add(`${loadGenerator.activeCount} tables never finished.`);
    const pushes = await offlinePlayers.countPushes(PUSH_TIMEOUT_MS);
    await site.withDatabase(async (db) => {
      await waitForDrain(() => auditor.auditArchived(db));
      if (!(await waitForDrain(() => countLateJobs(db)))) history.stuck.add('Some jobs were never done.');
      const wrong = await countWrongEffects(db);
      if (wrong > 0) history.unexpectedErrors.push(`${wrong} endings did not have their job's effect once.`);
    });
    abortController.abort();
    await site.killNodes();
    await site.withDatabase((db) => auditor.auditRemaining(db));
    return { history, audited: auditor.totals, injectedFaults, pushes, interruptedRounds: swiss.interrupted };
  } finally {
    abortController.abort();
    offlinePlayers.stop();
    await site.remove();
  }
}
