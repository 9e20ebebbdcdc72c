/** Tracks which users have a visible page. An open socket is not sufficient, because its tab may be hidden. */
import { z } from 'zod';
import { findUserSide, hasPendingMove } from '../../match/record.ts';
import { defineMessage, requireUser, type Message } from '../../platform/sockets/message.ts';
import type { GameSocket } from '../../platform/sockets/types.ts';
import type { Services } from '../feature.ts';
import type { Broadcaster } from '../live/index.ts';
import { enqueueTrigger, getTriggerKey, hasEndedMatch, type NotificationTrigger } from './triggers.ts';

export type Dependencies = Services<'storage' | 'heartbeat' | 'presence' | 'jobs' | 'matches'> & {
  broadcaster: Broadcaster;
};

/** A page counts as visible for this long after disconnecting, which covers a reload. */
const RELOAD_GRACE_MS = 1_500;

const getPresenceScope = (userId: string): string => `looking:${userId}`;

interface HiddenPage {
  /** The last match that was running while the page was hidden. Only its result is new to the player. */
  runningMatchId?: string;
  enqueuedKey?: string;
}

export class PageVisibilityTracker {
  private readonly services: Dependencies;
  private readonly releaseCallbacks = new WeakMap<GameSocket, () => void>();
  private readonly hiddenPages = new Map<GameSocket, HiddenPage>();

  readonly message: Message = defineMessage(
    'looking',
    z.object({ on: z.boolean() }),
    (socket, { on }, reply) => {
      const { id } = requireUser(socket);
      this.services.broadcaster.setAttended(socket, on);
      this.removeSocket(socket);
      if (!socket.connected) return;
      if (on)
        this.releaseCallbacks.set(
          socket,
          this.services.presence.trackConnection(getPresenceScope(id), 'user'),
        );
      else {
        const page = {};
        this.hiddenPages.set(socket, page);
        this.findTrigger(socket, page);
      }
      reply({});
    },
    { visitors: true },
  );

  constructor(services: Dependencies) {
    this.services = services;
  }

  removeSocket(socket: GameSocket): void {
    this.releaseCallbacks.get(socket)?.();
    this.releaseCallbacks.delete(socket);
    this.hiddenPages.delete(socket);
  }

  async hasVisiblePage(userId: string): Promise<boolean> {
    const { storage, presence, heartbeat } = this.services;
    await presence.flush();
    const row = await storage.db
      .selectFrom('presence')
      .select('place')
      .where('place', '=', getPresenceScope(userId))
      .where((where) => where('connections', '>', 0).or('until', '>', heartbeat.now() - RELOAD_GRACE_MS))
      .executeTakeFirst();
    return row !== undefined;
  }

  /**
   * A hidden page keeps its player present at the match, which prevents both a claim and the `turnBegan` event. This
   * enqueues the triggers for those seats.
   */
  async checkHiddenPages(): Promise<void> {
    const { jobs, storage } = this.services;
    for (const [socket, page] of this.hiddenPages) {
      const trigger = this.findTrigger(socket, page);
      if (!trigger || getTriggerKey(trigger) === page.enqueuedKey) continue;
      await enqueueTrigger(jobs, storage.db, trigger);
      page.enqueuedKey = getTriggerKey(trigger);
    }
  }

  /** Also updates `page.runningMatchId`. */
  private findTrigger(
    { data: { watching, user } }: GameSocket,
    page: HiddenPage,
  ): NotificationTrigger | null {
    const record = watching === undefined ? undefined : this.services.matches.peek(watching);
    const side = record && findUserSide(record, user?.id);
    if (!record || !side) return null;
    const seat = { match: record.id, side, hidden: true } as const;
    if (record.status === 'running') page.runningMatchId = record.id;
    if (hasPendingMove(record, side))
      return { type: 'turn', ...seat, version: record.snapshot.askedAt[side] };
    const hasNewResult = record.status === 'finished' && page.runningMatchId === record.id;
    return hasNewResult && !hasEndedMatch(record, side) ? { type: 'result', ...seat } : null;
  }
}
