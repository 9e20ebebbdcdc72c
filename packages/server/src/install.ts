import type { Feature } from './features/feature.ts';
import type { MatchServices } from './match/match-services.ts';
import type { Topics } from './platform/cluster/bus.ts';
import { CHECK_SEAT } from './match/absent-player-monitor.ts';
import { createArchiveJobHandlers } from './match/archive-jobs.ts';
import { SETTLE_LATE } from './match/lifecycle-hooks.ts';
import { WITHDRAW } from './match/match-service.ts';
import type { MoveMessage } from './match/move-message.ts';
import { defineJobHandler, type JobKind } from './platform/jobs/job.ts';
import { LogTruncator } from './platform/storage/log-truncator.ts';
import { runAfterCommit } from './platform/storage/transaction.ts';

/** Registers a feature's hooks, jobs and subscriptions. The transports register its routes and messages. */
export function installFeature(services: MatchServices, feature: Feature): void {
  const { bus, heartbeat, reporter, jobRunner, outbox, registry, lifecycleHooks } = services;
  const { name, userData, invitationScope, settleMatch, onLocalMatchEvent } = feature;
  if (userData) services.userData.register(userData);
  if (invitationScope) services.invitations.scope = invitationScope;

  if (settleMatch) lifecycleHooks.addSettleHook(settleMatch);
  for (const subscription of feature.matchJobs ?? [])
    jobRunner.register(outbox.subscribe(subscription, (id) => registry.read(id)));
  if (onLocalMatchEvent) registry.addListener(onLocalMatchEvent);

  for (const handler of feature.jobs ?? []) jobRunner.register(handler);
  for (const [topic, listener] of Object.entries(feature.subscriptions ?? {})) {
    const handleMessage = listener as (...message: unknown[]) => unknown;
    bus.on(
      topic as keyof Topics,
      (...message) => void reporter.runAndReport(name, () => handleMessage(...message)),
    );
  }
  for (const [seconds, run] of feature.periodicTasks ?? [])
    heartbeat.schedulePeriodicTask(seconds, name, run);
}

const createPlatformTasks = ({
  diskMonitor,
  idempotency,
  presence,
  signedIn,
  jobRunner,
  storage,
  redis,
  bus,
}: MatchServices): Feature => ({
  name: 'platform',
  subscriptions: {
    notice: (userId, notice) => signedIn.notify(userId, notice),
    user: (userId) => signedIn.revalidateUser(userId),
    gap: () => signedIn.revalidateAll(),
  },
  periodicTasks: [
    [1, () => jobRunner.renewLeases()],
    [1, () => jobRunner.wake()],
    [1, () => presence.sweepNodes()],
    [1, () => diskMonitor.checkDisk()],
    [30, () => presence.pruneRows()],
    [60, () => idempotency.deleteExpired()],
    // CLI commands also modify users, without publishing a message.
    [15, () => signedIn.revalidateAll()],
    [1, () => storage.shared && !redis?.listening && bus.publishLocal('gap')],
  ],
  close: () => jobRunner.close(),
});

const createMatchTasks = ({
  registry,
  deadlineScheduler,
  absentPlayerMonitor,
  lifecycleHooks,
  matches,
  storage,
  jobs,
}: MatchServices): Feature => ({
  name: 'match',
  jobs: [
    defineJobHandler(CHECK_SEAT, async ({ match, side }) =>
      absentPlayerMonitor.checkSeat(await registry.read(match), side),
    ),
    defineJobHandler(SETTLE_LATE, async (id, attempt) =>
      lifecycleHooks.retrySettle(await registry.read(id), attempt),
    ),
    defineJobHandler(WITHDRAW, ({ match, user }) => matches.withdrawFromMatch(match, user)),
    ...createArchiveJobHandlers({ storage, jobs }),
  ],
  subscriptions: {
    user: (userId) => registry.reloadSeats(userId),
    presence: (id) => matches.releaseClockIfAttended(id),
    gap: () => registry.reconcile(),
  },
  periodicTasks: [
    [1, () => deadlineScheduler.processDueMatches()],
    [2, () => registry.evictIdleMatches()],
    // Messages can be lost while Redis appears healthy, so each node also polls the database.
    [3, () => storage.shared && registry.reconcile()],
  ],
});

/** Erases what did not fit the transaction that deleted a user, in case the request that continues it has crashed. */
const FINISH_ERASURE: JobKind<string> = { name: 'user.finishErasure' };

function createErasureTasks({ storage, userData, jobs }: MatchServices): Feature {
  const truncator = new LogTruncator(storage);
  return {
    name: 'erasure',
    userData: {
      async erase(transaction, id) {
        if (await userData.erasePages(transaction, id))
          await jobs.add(transaction, FINISH_ERASURE, id, { key: id });
        runAfterCommit(transaction, () => truncator.requestTruncation());
      },
    },
    jobs: [
      defineJobHandler(FINISH_ERASURE, async (id) => {
        await userData.eraseAllPages(storage, id);
        truncator.requestTruncation();
      }),
    ],
    periodicTasks: [[1, () => truncator.truncateIfRequested()]],
  };
}

/** Registers the background work of the platform and the match services. */
export function installServices(services: MatchServices): void {
  installFeature(services, createPlatformTasks(services));
  installFeature(services, createErasureTasks(services));
  installFeature(services, createMatchTasks(services));
  const { bus, presence, registry, absentPlayerMonitor } = services;
  bus.on('match', (id, version, move) =>
    registry.catchUpIfBehind(id, version, move as MoveMessage | undefined),
  );
  presence.onDeparture = (transaction, departures) =>
    absentPlayerMonitor.handleDepartures(transaction, departures);
}
