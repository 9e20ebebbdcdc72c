import { mapSides, SIDES, type BySide, type Side } from '@evr/game';
import type { Presence } from '@evr/protocol';
import type { Heartbeat } from '../platform/cluster/heartbeat.ts';
import type { PresenceTracker } from '../platform/presence/tracker.ts';
import type { Storage } from '../platform/storage/storage.ts';
import type { PresenceTable } from '../platform/storage/tables.ts';
import { computeClaim, type PresenceInterval } from './claims.ts';
import { getNoShowRemainingMs } from './deadlines.ts';
import type { MatchRecord } from './record.ts';

/** Time allowed for an online player to open a match that has just started. */
const ARRIVAL_MS = 5_000;

type Row = Pick<PresenceTable, 'role' | 'connections' | 'until' | 'since'>;

interface PresenceReading {
  presence: Presence;
  /** Milliseconds until the earliest presence lease expires, or null if no player depends on one. */
  expiresInMs: number | null;
}

function computePresenceIntervals(
  record: MatchRecord,
  rows: readonly Row[],
  now: number,
): BySide<PresenceInterval> {
  return mapSides((side) => {
    if (record.seats[side]?.kind === 'bot') return { since: 0, until: Infinity };
    const own = rows
      .filter(({ role }) => role === side)
      .map(({ connections, since, until }) => ({ since, until: connections > 0 ? Infinity : until }));
    const until = Math.max(-Infinity, ...own.map((interval) => interval.until));
    const latest = own.filter((interval) => interval.until > now || interval.until === until);
    return { since: Math.min(now, ...latest.map(({ since }) => since)), until };
  });
}

/** A match's presence, aggregated over all nodes. */
export class MatchPresence {
  private readonly context: { storage: Storage; heartbeat: Heartbeat; presence: PresenceTracker };

  constructor(context: { storage: Storage; heartbeat: Heartbeat; presence: PresenceTracker }) {
    this.context = context;
  }

  /** Flushes this node's pending presence rows, if the database is writable, and then reads. */
  async readPresence(record: MatchRecord): Promise<PresenceReading> {
    // Ignore flush errors: a match stays watchable while the database is read-only.
    await this.context.presence.flush().catch(() => undefined);
    return this.readStored(record);
  }

  async readStored(record: MatchRecord): Promise<PresenceReading> {
    const rows = await this.selectRows(record);
    const now = this.context.heartbeat.now();
    const intervals = computePresenceIntervals(record, rows, now);
    const { state, startedAt } = record.snapshot;
    const connected = mapSides((side) => intervals[side].until > now);
    const hasMoved = (side: Side): boolean => state !== null && (state.round > 0 || !state.sides[side].asked);
    const arrived = mapSides((side) => intervals[side].until > startedAt || hasMoved(side));
    const claimableIn = mapSides((side) => {
      const claim = computeClaim(record, side, intervals, now);
      return claim && Math.max(0, claim.at - now);
    });
    const spectators = rows.reduce(
      (sum, { role, connections }) => sum + (role === 'spectator' ? connections : 0),
      0,
    );
    const earliestExpiry = Math.min(
      ...SIDES.map((side) => (connected[side] ? intervals[side].until : Infinity)),
    );
    return {
      presence: {
        match: record.id,
        connected,
        arrived,
        claimableIn,
        noShowIn: getNoShowRemainingMs(record, now),
        spectators,
      },
      expiresInMs: earliestExpiry === Infinity ? null : earliestExpiry - now,
    };
  }

  async getIntervals(record: MatchRecord): Promise<BySide<PresenceInterval>> {
    await this.context.presence.flush();
    return computePresenceIntervals(record, await this.selectRows(record), this.context.heartbeat.now());
  }

  /**
   * Whether an abort is attributed to this player: they have been offline since the start, or are absent after
   * `ARRIVAL_MS`.
   */
  async isMissing(record: MatchRecord, side: Side): Promise<boolean> {
    const { storage, heartbeat, presence } = this.context;
    const userId = record.seats[side]?.id;
    const { startedAt } = record.snapshot;
    if (!userId) return false;
    const { until } = (await this.getIntervals(record))[side];
    const now = heartbeat.now();
    if (!(await presence.wasSeenSince(storage.db, userId, startedAt))) return true;
    return until <= now && now - startedAt >= ARRIVAL_MS;
  }

  /** Returns `presence` with `side` marked as connected, for an arrival that is not yet stored. */
  withArrival(presence: Presence, side: Side | null): Presence {
    if (!side || presence.connected[side]) return presence;
    return {
      ...presence,
      connected: { ...presence.connected, [side]: true },
      arrived: { ...presence.arrived, [side]: true },
      claimableIn: { ...presence.claimableIn, [side]: null },
    };
  }

  private selectRows({ id }: MatchRecord): Promise<Row[]> {
    return this.context.storage.db
      .selectFrom('presence')
      .select(['role', 'connections', 'until', 'since'])
      .where('place', '=', id)
      .execute();
  }
}
