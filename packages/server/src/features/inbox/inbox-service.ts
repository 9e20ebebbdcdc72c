import type { Inbox, MarkReadRequest, User } from '@evr/protocol';
import type { InboxSource, Services } from '../feature.ts';
import { listInboxMatches } from './inbox-matches.ts';
import { markRead } from './read-marks.ts';

type Dependencies = Services<'storage' | 'heartbeat' | 'bus' | 'reporter'>;

/** Builds a user's inbox from their matches and from the registered `InboxSource`s. */
export class InboxService {
  private readonly services: Dependencies;
  private readonly sources: InboxSource[] = [];

  constructor(services: Dependencies) {
    this.services = services;
  }

  addSource(source: InboxSource): void {
    this.sources.push(source);
  }

  async getInbox(user: User): Promise<Inbox> {
    const inbox: Inbox = { matches: [], seek: null, challenges: [], items: [] };
    // Matches are read last, so that an offer accepted concurrently appears as a match instead of disappearing.
    for (const source of this.sources) {
      // A failing source is reported and skipped, so that running matches are still listed.
      await this.services.reporter.runAndReport('inbox', async () => {
        const { items = [], ...rest } = await source(user);
        Object.assign(inbox, rest).items.push(...items);
      });
    }
    const { storage, heartbeat } = this.services;
    return {
      ...inbox,
      matches: await listInboxMatches(storage.db, { userId: user.id, now: heartbeat.now() }),
    };
  }

  async markRead(user: User, request: Required<MarkReadRequest>): Promise<Inbox> {
    const { storage, heartbeat, bus } = this.services;
    await markRead(storage.db, { userId: user.id, now: heartbeat.now() }, request);
    bus.publish('notice', user.id, { type: 'inbox' });
    return this.getInbox(user);
  }
}
