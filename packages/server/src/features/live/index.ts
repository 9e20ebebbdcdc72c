import type { Feature, Services } from '../feature.ts';
import { Broadcaster } from './broadcaster.ts';
import { LongPolls } from './long-polls.ts';
import { publishMatchNotices } from './match-notices.ts';
import { PresenceFeed } from './presence-feed.ts';

export type { Broadcaster, LongPolls };

type Dependencies = Services<'bus' | 'matches' | 'matchPresence' | 'presence' | 'heartbeat' | 'reporter'>;

/** Pushes match updates and presence to sockets and long polls. */
export function createLiveFeature(
  context: Dependencies,
): Feature & { broadcaster: Broadcaster; longPolls: LongPolls } {
  const broadcaster = new Broadcaster(context);
  const longPolls = new LongPolls(context.matches);
  const presenceFeed = new PresenceFeed({ ...context, broadcaster });
  return {
    name: 'live',
    broadcaster,
    longPolls,
    onLocalMatchEvent({ record, entries, cause }) {
      if (cause === 'deadline') return;
      broadcaster.broadcastEntries(record, entries);
      longPolls.notifyWaiters(record.id);
      presenceFeed.handleMatchChange(record, entries);
      if (cause === 'localWrite') publishMatchNotices(context.bus, record, entries);
    },
    onDisconnect: (socket) => broadcaster.removeWatcher(socket),
    subscriptions: {
      presence: (id) => presenceFeed.handlePresenceChange(id),
      gap: () => presenceFeed.sendAll(),
    },
    periodicTasks: [[1, () => presenceFeed.warnOfStalling()]],
    close: () => longPolls.close(),
  };
}
