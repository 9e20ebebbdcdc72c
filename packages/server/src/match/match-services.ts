/** Builds the services that create, change and end matches. They depend on no feature. */
import type { Platform } from '../platform/platform.ts';
import { MatchFactory } from './match-factory.ts';
import { MatchEventOutbox } from './events.ts';
import { MatchLifecycleHooks } from './lifecycle-hooks.ts';
import { MatchPresence } from './match-presence.ts';
import { MatchService } from './match-service.ts';
import { MatchRegistry } from './registry.ts';
import { MatchStore } from './repository/store.ts';
import { DeadlineScheduler } from './deadline-scheduler.ts';
import { AbsentPlayerMonitor } from './absent-player-monitor.ts';

/** The platform and match services available to features. */
export interface MatchServices extends Platform {
  matchPresence: MatchPresence;
  outbox: MatchEventOutbox;
  absentPlayerMonitor: AbsentPlayerMonitor;
  lifecycleHooks: MatchLifecycleHooks;
  store: MatchStore;
  registry: MatchRegistry;
  matchFactory: MatchFactory;
  matches: MatchService;
  deadlineScheduler: DeadlineScheduler;
}

export function createMatchServices(platform: Platform): MatchServices {
  const { storage, jobs, bus, reporter } = platform;
  const matchPresence = new MatchPresence(platform);
  const outbox = new MatchEventOutbox(jobs);
  const absentPlayerMonitor = new AbsentPlayerMonitor({ ...platform, matchPresence, outbox });
  const lifecycleHooks = new MatchLifecycleHooks({ ...platform, outbox, absentPlayerMonitor });
  const store = new MatchStore(storage, lifecycleHooks, absentPlayerMonitor);
  const registry = new MatchRegistry(store, storage.shared, bus, reporter, platform.config.deadlineMs);
  const matchFactory = new MatchFactory({ ...platform, store, registry });
  const matches = new MatchService({ ...platform, matchFactory, store, registry, matchPresence });
  const deadlineScheduler = new DeadlineScheduler({ ...platform, store, registry });
  return {
    ...platform,
    matchPresence,
    outbox,
    absentPlayerMonitor,
    lifecycleHooks,
    store,
    registry,
    matchFactory,
    matches,
    deadlineScheduler,
  };
}
