import { eventsFor, type Side } from '@evr/game';
import { isCorrespondence } from '@evr/protocol';
import { encodeEvent, sendEvent, type EncodedPacket } from '../../platform/sockets/frames.ts';
import type { GameSocket } from '../../platform/sockets/types.ts';
import { readClock } from '../../match/clock.ts';
import { serializeMatchMetadata, serializeMatch } from '../../match/serialize.ts';
import { findUserSide, type Entry, type MatchRecord } from '../../match/record.ts';
import type { Services } from '../feature.ts';

type Dependencies = Services<'matches' | 'presence' | 'heartbeat'>;

interface Watcher {
  readonly side: Side | null;
  readonly unsubscribe: () => void;
}

/** Sends a match's events to its watchers, filtered by seat. Each message is encoded once per seat. */
export class Broadcaster {
  private readonly context: Dependencies;
  private readonly byMatch = new Map<string, Map<GameSocket, Watcher>>();
  private readonly unattended = new WeakSet<GameSocket>();

  constructor(context: Dependencies) {
    this.context = context;
  }

  getMatchIds(): string[] {
    return [...this.byMatch.keys()];
  }

  getWatchers(id: string): ReadonlyMap<GameSocket, Watcher> | undefined {
    return this.byMatch.get(id);
  }

  /** Sends the event to all of the match's watchers on this node. */
  sendToWatchers(id: string, event: EncodedPacket): void {
    for (const socket of this.byMatch.get(id)?.keys() ?? []) sendEvent(socket, event);
  }

  /** Subscribes the socket to this match, replacing any previous subscription. Returns the socket's side. */
  addWatcher(socket: GameSocket, record: MatchRecord): Side | null {
    const { id } = record;
    const side = findUserSide(record, socket.data.user?.id);
    // Acquire before releasing, so that watching the same match again never registers as a departure.
    const release = this.context.matches.pin(id);
    const isAway = side !== null && this.unattended.has(socket) && isCorrespondence(record.settings.clock);
    const untrackPresence = isAway
      ? undefined
      : this.context.presence.trackConnection(id, side ?? 'spectator');
    this.removeWatcher(socket);
    const unsubscribe = (): void => {
      release();
      untrackPresence?.();
    };
    this.byMatch.set(
      id,
      (this.byMatch.get(id) ?? new Map<GameSocket, Watcher>()).set(socket, { side, unsubscribe }),
    );
    socket.data.watching = id;
    return side;
  }

  /** In a correspondence match, an unattended socket keeps receiving updates but does not count as present. */
  setAttended(socket: GameSocket, attended: boolean): void {
    if (attended !== this.unattended.has(socket)) return;
    if (attended) this.unattended.delete(socket);
    else this.unattended.add(socket);
    const { watching } = socket.data;
    const record = watching === undefined ? undefined : this.context.matches.peek(watching);
    if (record && isCorrespondence(record.settings.clock)) this.addWatcher(socket, record);
  }

  removeWatcher(socket: GameSocket): void {
    const id = socket.data.watching;
    const watchers = id === undefined ? undefined : this.byMatch.get(id);
    const watcher = watchers?.get(socket);
    if (id === undefined || !watchers || !watcher) return;
    socket.data.watching = undefined;
    watchers.delete(socket);
    if (watchers.size === 0) this.byMatch.delete(id);
    watcher.unsubscribe();
  }

  broadcastEntries(record: MatchRecord, entries: readonly Entry[]): void {
    const watchers = this.byMatch.get(record.id);
    if (!watchers) return;
    const now = this.context.heartbeat.now();
    if (entries.length > 0 && !entries.some(({ kind }) => kind === 'start' || kind === 'seat')) {
      for (const entry of entries) this.sendUpdate(record, entry, now);
      return;
    }
    // A spectator may have just taken a seat.
    for (const [socket, { side }] of [...watchers]) {
      if (findUserSide(record, socket.data.user?.id) !== side) this.addWatcher(socket, record);
    }
    this.sendBySeat(record.id, (side) => encodeEvent('match', serializeMatch(record, side, now)));
  }

  /** Calls `encode` once for each seat that has a watcher. */
  private sendBySeat(id: string, encode: (side: Side | null) => EncodedPacket): void {
    const events = new Map<Side | null, EncodedPacket>();
    for (const [socket, { side }] of this.byMatch.get(id) ?? [])
      sendEvent(socket, events.getOrInsertComputed(side, encode));
  }

  private sendUpdate(record: MatchRecord, { version, events }: Entry, now: number): void {
    const { clock } = record.snapshot;
    const isLatest = version === record.version;
    const encodeUpdate = (side: Side | null): EncodedPacket =>
      encodeEvent('update', {
        match: record.id,
        version,
        events: eventsFor(events, side ?? 'spectator'),
        clock: isLatest && clock ? readClock(clock, now) : undefined,
        facts: isLatest && record.status === 'finished' ? serializeMatchMetadata(record, now) : undefined,
      });
    if (events.some(({ type }) => type === 'secret')) this.sendBySeat(record.id, encodeUpdate);
    else this.sendToWatchers(record.id, encodeUpdate(null));
  }
}
