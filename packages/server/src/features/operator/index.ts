import type { Feature, Services } from '../feature.ts';
import {
  clubWebhookUserData,
  postNextOffer,
  type Dependencies as WebhookDependencies,
} from './club-webhook.ts';
import { DailyCounts } from './daily-counts.ts';
import { removeIdleGuests } from './idle-guests.ts';
import { createOperatorRoutes } from './routes.ts';

/** Site administration: site info, announcements, the weekly meeting, the club's webhook, the user list and usage counts. */
export function createOperatorFeature(
  dependencies: Services<
    'config' | 'storage' | 'metrics' | 'presence' | 'userData' | 'reporter' | 'bus' | 'io'
  > &
    WebhookDependencies,
): Feature {
  const counts = new DailyCounts(dependencies);
  return {
    name: 'operator',
    routes: createOperatorRoutes(dependencies, counts),
    onLocalMatchEvent({ record: { status }, entries, cause }) {
      if (cause === 'localWrite' && status === 'running' && entries[0]?.kind === 'start') counts.countMatch();
    },
    userData: clubWebhookUserData,
    subscriptions: { site: () => dependencies.io.emit('notice', { type: 'site' }) },
    periodicTasks: [
      [5, () => postNextOffer(dependencies)],
      [60, () => counts.refreshCounts()],
      [3_600, () => removeIdleGuests(dependencies)],
    ],
    close: () => dependencies.reporter.runAndReport('operator', () => counts.flushCounts()),
  };
}
