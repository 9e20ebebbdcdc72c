import { SIDES } from '@evr/game';
import type { Entry, MatchRecord } from '../../match/record.ts';
import type { Bus } from '../../platform/cluster/bus.ts';

/** Publishes `lobby` and `matches` notices when a match is created, starts or finishes. */
export function publishMatchNotices(bus: Bus, record: MatchRecord, entries: readonly Entry[]): void {
  if (!entries.some(({ kind }) => kind === 'start' || (kind !== 'rematch' && record.status === 'finished')))
    return;
  if (record.settings.visibility === 'public') bus.publish('lobby');
  for (const side of SIDES) {
    const userId = record.seats[side]?.id;
    if (userId) bus.publish('notice', userId, { type: 'matches' });
  }
}
