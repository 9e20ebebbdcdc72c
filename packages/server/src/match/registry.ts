import type { Bus } from '../platform/cluster/bus.ts';
import type { Reporter } from '../platform/ops/reporter.ts';
import { ApiError } from '../platform/api-error.ts';
import { StorageError } from '../platform/storage/storage.ts';
import { toMoveMessage, applyMoveMessage, type MoveMessage } from './move-message.ts';
import { findUserSide, type Change, type Entry, type MatchRecord } from './record.ts';
import type { MatchStore } from './repository/store.ts';
import { UsedKeys } from './used-keys.ts';

const IDLE_TIMEOUT_MS = 30_000;
/** With more unpinned matches than this, all are evicted, whatever their age. */
export const MAX_UNPINNED_MATCHES = 2_000;

/** Returns a change or null for no change, or throws an `ApiError`. It may be called again after a write conflict. */
type ChangeFunction = (record: MatchRecord, usedKeys: Pick<UsedKeys, 'has'>) => Change | null;

/** An in-process notification. It is lost on a crash, and other nodes' writes arrive only while the match is cached. */
export interface LocalMatchEvent {
  record: MatchRecord;
  /** The new entries. Each is delivered once, in order. Empty unless `cause` is a write. */
  entries: readonly Entry[];
  /** `userChange`: a player's name or rating changed. `deadline`: `wake_at` passed, as when a bot's move is overdue. */
  cause: 'localWrite' | 'remoteWrite' | 'userChange' | 'deadline';
}

export type LocalMatchListener = (event: LocalMatchEvent) => void;

interface CacheEntry {
  record: MatchRecord | null;
  keys: UsedKeys;
  /** The last promise in this match's operation queue. */
  tail: Promise<unknown>;
  /** The number of queued operations and watchers. The match is not evicted while it is above 0. */
  refCount: number;
  usedAt: number;
  /** True after a failed write that may still have been committed. */
  inDoubt: boolean;
  /** Whether this node is subscribed to the match's relay channel. */
  isSubscribed: boolean;
}

function requireTimeLeft(deadline: number): void {
  if (performance.now() > deadline)
    throw new StorageError(new Error('The wait in the match queue exceeded deadlineMs.'));
}

/**
 * In-memory match cache and the only write path: compute the change, store it, then notify listeners. Operations on
 * one match are serialized. The database arbitrates which writer gets each version.
 */
export class MatchRegistry {
  private readonly store: MatchStore;
  private readonly shared: boolean;
  private readonly bus: Bus;
  private readonly reporter: Reporter;
  private readonly deadlineMs: number;
  private readonly cache = new Map<string, CacheEntry>();
  private readonly listeners: LocalMatchListener[] = [];

  constructor(store: MatchStore, shared: boolean, bus: Bus, reporter: Reporter, deadlineMs: number) {
    this.store = store;
    this.shared = shared;
    this.bus = bus;
    this.reporter = reporter;
    this.deadlineMs = deadlineMs;
  }

  get size(): number {
    return this.cache.size;
  }

  addListener(listener: LocalMatchListener): void {
    this.listeners.push(listener);
  }

  /** Notifies listeners of a newly inserted match. */
  announceCreation(record: MatchRecord): void {
    const entry: Entry = { version: record.version, kind: 'start', side: null, events: [] };
    this.emit({ record, entries: [entry], cause: 'localWrite' });
  }

  read(id: string): Promise<MatchRecord> {
    return this.change(id, () => null);
  }

  /** Returns the cached record without a query. It is current only while the match is pinned. */
  peek(id: string): MatchRecord | undefined {
    return this.cache.get(id)?.record ?? undefined;
  }

  /** Keeps the match cached, and its listeners notified, until the returned function is called. */
  pinMatch(id: string): () => void {
    const cached = this.getOrCreateEntry(id);
    cached.refCount++;
    const { relay } = this.bus;
    // Subscribe inside the match's queue, so that no message is lost between the caller's next read and the
    // subscription.
    if (relay && !cached.isSubscribed) void this.enqueue(id, () => relay.subscribe(id));
    cached.isSubscribed = true;
    return () => this.release(id, cached);
  }

  /**
   * An operation queued for longer than `deadlineMs` fails, so that an outage leaves no backlog. With `isMove`, `decide`
   * is deferred to the end of the group commit's window.
   */
  change(id: string, decide: ChangeFunction, isMove = false): Promise<MatchRecord> {
    const deadline = performance.now() + this.deadlineMs;
    return this.enqueue(id, async (cached) => {
      if (isMove && this.store.batchWindow) await this.store.batchWindow;
      requireTimeLeft(deadline);
      let isFresh = !cached.record || cached.inDoubt;
      let record = cached.record && !isFresh ? cached.record : await this.catchUp(id, cached);
      for (;;) {
        requireTimeLeft(deadline);
        // Another node may have a later version, so a rejection or a read must be confirmed against the database.
        const isAuthoritative = isFresh || !this.shared;
        let change: Change | null = null;
        try {
          change = decide(record, cached.keys);
        } catch (error) {
          if (isAuthoritative || !(error instanceof ApiError)) throw error;
        }
        if (!change && isAuthoritative) return record;
        const stored = change && (await this.commit(cached, record, change));
        if (stored) return stored;
        const { version } = record;
        record = await this.catchUp(id, cached);
        if (change && record.version === version)
          throw new Error(`Match ${id} has entries beyond its version.`);
        isFresh = true;
      }
    });
  }

  /** Evicts matches unused for `IDLE_TIMEOUT_MS`, and reloads those whose last write is in doubt. */
  evictIdleMatches(): void {
    const unpinnedCount = [...this.cache.values()].filter(({ refCount }) => refCount === 0).length;
    const idleSince = unpinnedCount > MAX_UNPINNED_MATCHES ? Infinity : performance.now() - IDLE_TIMEOUT_MS;
    for (const [id, cached] of this.cache) {
      if (cached.inDoubt) this.catchUpIfBehind(id, Infinity);
      else if (cached.refCount === 0 && cached.usedAt < idleSince) this.evictEntry(id, cached);
    }
  }

  /** Loads versions stored by other nodes for all pinned matches. */
  async reconcile(): Promise<void> {
    const held = [...this.cache].filter(([, cached]) => cached.refCount > 0).map(([id]) => id);
    for (const { id, version } of await this.store.readLatestVersions(held))
      this.catchUpIfBehind(id, version);
  }

  /** Resolves when all queued operations have completed. */
  async drain(): Promise<void> {
    await Promise.all([...this.cache.values()].map(({ tail }) => tail));
  }

  private getOrCreateEntry(id: string): CacheEntry {
    let cached = this.cache.get(id);
    if (!cached) {
      cached = {
        record: null,
        keys: new UsedKeys(),
        tail: Promise.resolve(),
        refCount: 0,
        usedAt: 0,
        inDoubt: false,
        isSubscribed: false,
      };
      this.cache.set(id, cached);
    }
    return cached;
  }

  private release(id: string, cached: CacheEntry): void {
    cached.usedAt = performance.now();
    if (--cached.refCount === 0 && (!cached.record || cached.record.status === 'finished'))
      this.evictEntry(id, cached);
  }

  private evictEntry(id: string, cached: CacheEntry): void {
    this.cache.delete(id);
    if (cached.isSubscribed) this.bus.relay?.unsubscribe(id);
  }

  private enqueue<T>(id: string, operation: (cached: CacheEntry) => Promise<T>): Promise<T> {
    const cached = this.getOrCreateEntry(id);
    const release = (): void => this.release(id, cached);
    cached.refCount++;
    const result = cached.tail.then(() => operation(cached));
    cached.tail = result.then(release, release);
    return result;
  }

  private async commit(cached: CacheEntry, before: MatchRecord, change: Change): Promise<MatchRecord | null> {
    cached.inDoubt = true;
    let record: MatchRecord | null;
    try {
      record = await this.store.write(before, change);
    } catch (error) {
      // An `ApiError` rolls the transaction back, so the write's outcome is known.
      if (error instanceof ApiError) cached.inDoubt = false;
      throw error;
    }
    cached.inDoubt = false;
    if (!record) return null;
    this.updateCache(cached, record, [change.entry]);
    this.emit({ record, entries: [change.entry], cause: 'localWrite' });
    if (this.bus.relay) this.bus.publishRemote('match', record.id, record.version, toMoveMessage(change));
    return record;
  }

  private async catchUp(id: string, cached: CacheEntry): Promise<MatchRecord> {
    const known = cached.record;
    const found = await this.store.loadSince(id, known);
    if (found) {
      this.updateCache(cached, found.record, found.entries);
      if (known) this.emit({ ...found, cause: cached.inDoubt ? 'localWrite' : 'remoteWrite' });
    }
    cached.inDoubt = false;
    if (!cached.record) throw new ApiError('notFound', 'There is no such match.');
    return cached.record;
  }

  catchUpIfBehind(id: string, version: number, message?: MoveMessage): void {
    if (!this.cache.has(id)) return;
    const runCatchUp = async (cached: CacheEntry): Promise<void> => {
      const known = cached.record;
      if (!known || !(cached.inDoubt || (known.version < version && this.shared))) return;
      if (!message || cached.inDoubt || known.version !== version - 1)
        return void (await this.catchUp(id, cached));
      const { record, entry } = applyMoveMessage(known, message);
      this.updateCache(cached, record, [entry]);
      this.emit({ record, entries: [entry], cause: 'remoteWrite' });
    };
    void this.reporter.runAndReport('catch-up', () => this.enqueue(id, runCatchUp));
  }

  /** Reloads the seats of the user's cached matches after their name or rating has changed. */
  reloadSeats(userId: string): void {
    const reload = async (id: string, cached: CacheEntry): Promise<void> => {
      const record = await this.catchUp(id, cached);
      cached.record = { ...record, seats: (await this.store.load(id))?.seats ?? record.seats };
      this.emit({ record: cached.record, entries: [], cause: 'userChange' });
    };
    for (const [id, { record }] of this.cache) {
      if (!record || !findUserSide(record, userId)) continue;
      void this.reporter.runAndReport('catch-up', () => this.enqueue(id, (cached) => reload(id, cached)));
    }
  }

  private updateCache(cached: CacheEntry, record: MatchRecord, entries: readonly Entry[]): void {
    cached.record = record;
    for (const { side, key } of entries) if (side && key !== undefined) cached.keys.add(side, key);
  }

  emit(event: LocalMatchEvent): void {
    for (const listener of this.listeners) {
      try {
        listener(event);
      } catch (error) {
        // The change is committed, so a listener's error must not fail the request.
        this.reporter.reportError('listener', error);
      }
    }
  }
}
