import type { Side } from '@evr/game';
import type { Bus } from '../cluster/bus.ts';
import type { Heartbeat } from '../cluster/heartbeat.ts';
import type { Reporter } from '../ops/reporter.ts';
import { splitIntoBatches } from '../storage/batches.ts';
import type { Database, Storage } from '../storage/storage.ts';
import type { PresenceTable } from '../storage/tables.ts';
import { runInTransaction } from '../storage/transaction.ts';
import { buildSeenSinceCondition } from './online.ts';

type Role = PresenceTable['role'];

const FLUSH_AFTER_MS = 100;
/** An HTTP request counts as presence in the match for this long. */
const LEASE_MS = 10_000;
/** The lobby's absence timeout is measured from the request, so this lease only reduces writes. */
const USER_LEASE_MS = 1_000;
/** An absence shorter than this, such as a reload, does not reset `since`. */
const BRIEF_ABSENCE_MS = 10_000;
const NODE_TIMEOUT_MS = 5_000;
const ROW_RETENTION_MS = 10 * 60_000;

const getLeaseMs = (role: Role): number => (role === 'user' ? USER_LEASE_MS : LEASE_MS);

/** A player's last connection to a match on one node has closed, or their lease was extended. */
export interface Departure {
  matchId: string;
  side: Side;
  /** The site time until which the player counts as present. */
  until: number;
}

type DepartureHook = (transaction: Database, departures: readonly Departure[]) => Promise<void>;

const toDepartures = (rows: readonly PresenceTable[]): Departure[] =>
  rows.flatMap(({ place: scope, role, connections, until }) =>
    connections > 0 || role === 'user' || role === 'spectator' ? [] : { matchId: scope, side: role, until },
  );

async function storeRows(db: Database, rows: readonly PresenceTable[]): Promise<void> {
  for (const batch of splitIntoBatches(rows)) {
    await db
      .insertInto('presence')
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(['place', 'role', 'node_id']).doUpdateSet(({ ref }) => ({
          connections: ref('excluded.connections'),
          until: ref('excluded.until'),
          since: ref('excluded.since'),
        })),
      )
      .execute();
  }
}

interface Dependencies {
  storage: Storage;
  heartbeat: Heartbeat;
  bus: Bus;
  reporter: Reporter;
  nodeId: string;
}

/**
 * Tracks presence. Each node stores its own connection counts in the database, so closing one of two tabs changes
 * nothing and a lost message cannot mark a player absent.
 */
export class PresenceTracker {
  private readonly context: Dependencies;
  private readonly rows = new Map<string, PresenceTable>();
  private dirty = new Set<PresenceTable>();
  private timer: NodeJS.Timeout | undefined;
  private writing: Promise<void> = Promise.resolve();
  private closed = false;
  /** The rows of the write in progress. */
  private inFlight = new Set<PresenceTable>();
  /** Runs in the transaction that stores the departures. */
  onDeparture: DepartureHook | undefined;

  constructor(context: Dependencies) {
    this.context = context;
  }

  /**
   * Counts a connection until the returned function is called. `lingers` then grants a lease, which covers the gap
   * between long polls.
   */
  trackConnection(scope: string, role: Role, closeMode: 'leaves' | 'lingers' = 'leaves'): () => void {
    const row = this.getOrCreateRow(scope, role);
    row.connections++;
    this.markDirty(row);
    return () => {
      row.connections--;
      row.until = this.context.heartbeat.now() + (closeMode === 'lingers' ? getLeaseMs(role) : 0);
      this.markDirty(row);
    };
  }

  /** Extends the presence lease after an HTTP request. */
  renewLease(scope: string, role: Role): void {
    const row = this.getOrCreateRow(scope, role);
    const now = this.context.heartbeat.now();
    const lease = getLeaseMs(role);
    if (row.connections > 0 || row.until > now + lease / 2) return;
    row.until = now + lease;
    this.markDirty(row);
  }

  /**
   * Whether the role is present on this node and its row is flushed, which guarantees that its departure is stored
   * too.
   */
  isPresentAndStored(scope: string, role: Role): boolean {
    const row = this.rows.get(`${scope}:${role}`);
    if (!row || this.dirty.has(row) || this.inFlight.has(row)) return false;
    return row.connections > 0 || row.until > this.context.heartbeat.now();
  }

  /** Whether the user was online on any node after site time `time`. */
  async wasSeenSince(db: Database, userId: string, time: number): Promise<boolean> {
    const localRow = this.rows.get(`${userId}:user`);
    if (localRow && (localRow.connections > 0 || localRow.until > time)) return true;
    const stored = db
      .selectFrom('users')
      .select('id')
      .where('id', '=', userId)
      .where(buildSeenSinceCondition('users.id', time));
    return (await stored.executeTakeFirst()) !== undefined;
  }

  /** Resolves when all of this node's dirty rows are stored. */
  flush(): Promise<void> {
    const written = this.writing.then(() => this.writeDirtyRows());
    this.writing = written.catch(() => undefined);
    return written;
  }

  /** Renews this node's `seen_at`, and closes the connections of nodes silent for `NODE_TIMEOUT_MS`. */
  async sweepNodes(): Promise<void> {
    const { storage, heartbeat, nodeId } = this.context;
    const now = heartbeat.confirmed;
    const renewed = await storage.db
      .updateTable('nodes')
      .set({ seen_at: now })
      .where('id', '=', nodeId)
      .executeTakeFirst();
    if (renewed.numUpdatedRows === 0n) {
      // This node is new, or another node removed it after a timeout.
      await storage.db.insertInto('nodes').values({ id: nodeId, seen_at: now }).execute();
      for (const row of this.rows.values()) this.markDirty(row);
    }
    const others = await storage.db.selectFrom('nodes').selectAll().where('id', '!=', nodeId).execute();
    for (const { id, seen_at } of others)
      if (!storage.shared || seen_at < now - NODE_TIMEOUT_MS) await this.removeNode(id);
    await this.flush();
  }

  /** Deletes expired presence rows from memory and from the database. */
  async pruneRows(): Promise<void> {
    const now = this.context.heartbeat.confirmed;
    for (const [key, row] of this.rows) {
      if (row.connections === 0 && row.until + BRIEF_ABSENCE_MS <= now && !this.dirty.has(row))
        this.rows.delete(key);
    }
    await this.context.storage.db
      .deleteFrom('presence')
      .where('connections', '=', 0)
      .where('until', '<', now - ROW_RETENTION_MS)
      .execute();
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.flush();
    await this.removeNode(this.context.nodeId);
  }

  private async removeNode(nodeId: string): Promise<void> {
    const { storage, heartbeat, bus } = this.context;
    // The node's players get `NODE_TIMEOUT_MS` to reconnect to another node before they count as absent.
    const closedRows = await runInTransaction(storage.db, async (transaction) => {
      const closed = await transaction
        .updateTable('presence')
        .set({ connections: 0, until: heartbeat.now() + NODE_TIMEOUT_MS })
        .where('node_id', '=', nodeId)
        .where('connections', '>', 0)
        .returningAll()
        .execute();
      await this.onDeparture?.(transaction, toDepartures(closed));
      return closed;
    });
    await storage.db.deleteFrom('nodes').where('id', '=', nodeId).execute();
    for (const { place: scope, role } of closedRows) if (role !== 'user') bus.publish('presence', scope);
  }

  private getOrCreateRow(scope: string, role: Role): PresenceTable {
    const key = `${scope}:${role}`;
    const now = this.context.heartbeat.now();
    let row = this.rows.get(key);
    if (!row)
      this.rows.set(
        key,
        (row = { place: scope, role, node_id: this.context.nodeId, connections: 0, until: 0, since: now }),
      );
    else if (row.connections === 0 && row.until + BRIEF_ABSENCE_MS < now) row.since = now;
    return row;
  }

  private markDirty(row: PresenceTable): void {
    this.dirty.add(row);
    if (this.timer || this.closed) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      void this.context.reporter.runAndReport('presence', () => this.flush());
    }, FLUSH_AFTER_MS);
  }

  private async writeDirtyRows(): Promise<void> {
    if (this.dirty.size === 0) return;
    this.inFlight = this.dirty;
    this.dirty = new Set();
    // Copy the rows, so that they stay consistent with their departures while connections change.
    const rows = [...this.inFlight].map((row) => ({ ...row }));
    try {
      await runInTransaction(this.context.storage.db, async (transaction) => {
        await storeRows(transaction, rows);
        await this.onDeparture?.(transaction, toDepartures(rows));
      });
    } catch (error) {
      for (const row of this.inFlight) this.dirty.add(row);
      throw error;
    } finally {
      this.inFlight = new Set();
    }
    for (const scope of new Set(rows.filter(({ role }) => role !== 'user').map((row) => row.place))) {
      this.context.bus.publish('presence', scope);
    }
  }
}
