/** Sends a tournament's changes to subscribed sockets, with one read and one encoding shared by all. */
import {
  computePatch,
  encodeTournament,
  tournamentMessageSchema,
  type FeedCursor,
  type FeedTournament,
  type Patch,
  type TournamentFeedReply,
  type TournamentFeedState,
} from '@evr/protocol';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { generateId } from '../../platform/ids.ts';
import { defineMessage, type Message } from '../../platform/sockets/message.ts';
import type { GameSocket } from '../../platform/sockets/types.ts';
import type { Services } from '../feature.ts';
import { getTournament } from './repository.ts';
import type { TournamentViews } from './views.ts';

export type Dependencies = Services<'storage' | 'jobs' | 'io' | 'invitations'>;

const ROOM_PREFIX = 'tournament:';
/** A field is refreshed every second for each this many entrants, which batches a large one's changes. */
const ENTRANTS_PER_TICK = 100;
/** Names, ratings and the site time's offset change without a new tournament version. */
const MAX_AGE_MS = 20_000;
/** Feeds without subscribers are kept, so that players who return from their match can resume. */
const MAX_IDLE_FEEDS = 32;
/** A longer log would be about as large as the state of the largest tournament. */
const MAX_LOG_CHARACTERS = 100_000;

interface Feed {
  id: string;
  /** The number of patches so far. */
  index: number;
  state?: TournamentFeedState;
  tournament?: FeedTournament;
  /** When `tournament` was read, by `performance.now()`. */
  readAt: number;
  /** The latest patches, oldest first. */
  log: { patch: Patch; size: number }[];
  logSize: number;
  /** Settles when the last requested refresh does. */
  running: Promise<unknown>;
  /** A refresh that has not started, which later callers can share. */
  queued?: Promise<void>;
}

export class TournamentFeeds {
  private readonly services: Dependencies;
  private readonly views: TournamentViews;
  /** By tournament ID, least recently requested first. */
  private readonly feeds = new Map<string, Feed>();
  /** The tournament that each socket last requested, so that a slow request cannot override a later one. */
  private readonly requestedIds = new WeakMap<GameSocket, string>();
  private tickCount = 0;

  constructor(services: Dependencies, views: TournamentViews) {
    this.services = services;
    this.views = views;
  }

  createMessages(): Message[] {
    return [
      defineMessage(
        'watchTournament',
        tournamentMessageSchema,
        (socket, { tournament, cursor }, reply) => this.subscribe(socket, tournament, cursor, reply),
        { visitors: true },
      ),
      defineMessage(
        'unwatchTournament',
        tournamentMessageSchema,
        (socket, { tournament }, reply) => {
          if (this.requestedIds.get(socket) === tournament) this.requestedIds.delete(socket);
          void socket.leave(ROOM_PREFIX + tournament);
          reply({});
        },
        { visitors: true },
      ),
    ];
  }

  /** Runs every second. It reads the database, so it also finds the changes that other nodes made. */
  async refreshSubscribedFeeds(): Promise<void> {
    this.tickCount++;
    for (const [id, feed] of [...this.feeds]) {
      const interval = Math.ceil((feed.state?.header.entrants || 1) / ENTRANTS_PER_TICK);
      if (this.hasSubscribers(id) && this.tickCount % interval === 0) await this.refreshFeed(id, feed);
    }
    const idleIds = [...this.feeds.keys()].filter((id) => !this.hasSubscribers(id));
    for (const id of idleIds.slice(0, -MAX_IDLE_FEEDS)) this.feeds.delete(id);
  }

  invalidateNames(): void {
    for (const feed of this.feeds.values()) feed.readAt = -Infinity;
  }

  private hasSubscribers(id: string): boolean {
    return this.services.io.sockets.adapter.rooms.has(ROOM_PREFIX + id);
  }

  private async subscribe(
    socket: GameSocket,
    id: string,
    cursor: FeedCursor | undefined,
    reply: (response: TournamentFeedReply) => void,
  ): Promise<void> {
    const { invitations, storage, jobs } = this.services;
    this.requestedIds.set(socket, id);
    for (const room of socket.rooms) if (room.startsWith(ROOM_PREFIX)) void socket.leave(room);
    await invitations.assertAdmitted(socket.data.user, true, 'tournaments', id);
    await getTournament(storage.db, id);
    const feed = await this.loadFeed(id);
    // No `await` below: the socket's first change must directly follow this response.
    if (socket.connected && this.requestedIds.get(socket) === id) void socket.join(ROOM_PREFIX + id);
    const missedCount = cursor?.feed === feed.id ? feed.index - cursor.index : -1;
    const resumed = missedCount >= 0 && missedCount <= feed.log.length;
    const patches = resumed
      ? feed.log.slice(feed.log.length - missedCount).map(({ patch }) => patch)
      : [{ ...feed.state }];
    reply({ cursor: { feed: feed.id, index: feed.index }, resumed, patches, now: jobs.now() });
  }

  /** Returns the tournament's feed, refreshed after this call, so that a client reads its own writes. */
  private async loadFeed(id: string): Promise<Feed> {
    const feed = this.feeds.get(id) ?? {
      id: generateId(),
      index: 0,
      readAt: -Infinity,
      log: [],
      logSize: 0,
      running: Promise.resolve(),
    };
    this.feeds.delete(id);
    this.feeds.set(id, feed);
    await this.refreshFeed(id, feed);
    // It may have been evicted meanwhile.
    return this.feeds.get(id) === feed ? feed : this.loadFeed(id);
  }

  private refreshFeed(id: string, feed: Feed): Promise<void> {
    feed.queued ??= feed.running.then(() => {
      feed.queued = undefined;
      return this.publishChanges(id, feed);
    });
    // The caller handles the error.
    feed.running = feed.queued.catch(() => undefined);
    return feed.queued;
  }

  private async publishChanges(id: string, feed: Feed): Promise<void> {
    const { version, round, tables, lastChatLine } = await this.views.getLiveState(id);
    if (feed.tournament?.header.version !== version || performance.now() - feed.readAt > MAX_AGE_MS) {
      feed.readAt = performance.now();
      feed.tournament = encodeTournament(await this.views.getTournament(id));
      await yieldToEventLoop();
    }
    const currentTables = round === feed.tournament.header.round ? tables : [];
    const previous = feed.state;
    feed.state = {
      ...feed.tournament,
      tables: Object.fromEntries(currentTables.map((table) => [table.table, table])),
      lastChatLine,
    };
    const patch = previous && computePatch(previous, feed.state);
    if (!patch) return;
    const size = JSON.stringify(patch).length;
    feed.log.push({ patch, size });
    feed.logSize += size;
    while (feed.logSize > MAX_LOG_CHARACTERS) feed.logSize -= feed.log.shift()?.size ?? 0;
    const change = { tournament: id, index: ++feed.index, patch, now: this.services.jobs.now() };
    this.services.io.to(ROOM_PREFIX + id).emit('tournamentChange', change);
  }
}
