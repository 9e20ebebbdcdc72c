import { setImmediate as nextTurn } from 'node:timers/promises';
import { getOpponent, SIDES, type Side } from '@evr/game';
import { canAbort, isLive, type MoveRequest, type User } from '@evr/protocol';
import type { Heartbeat } from '../platform/cluster/heartbeat.ts';
import type { JobKind } from '../platform/jobs/job.ts';
import type { Jobs } from '../platform/jobs/jobs.ts';
import type { Limits } from '../platform/limits/limits.ts';
import type { Metrics } from '../platform/ops/metrics.ts';
import type { Reporter } from '../platform/ops/reporter.ts';
import type { PresenceTracker } from '../platform/presence/tracker.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Database, Storage } from '../platform/storage/storage.ts';
import { assertReachable } from '../platform/users/reachability.ts';
import { lookUpUsers } from '../platform/users/seats.ts';
import { endMatch, joinMatch, makeMove, releaseClock, requireRunning, requireUnfinished } from './changes.ts';
import { computeClaim } from './claims.ts';
import { isClockHeld, pauseClock } from './clock.ts';
import { getOverdueOutcome } from './deadlines.ts';
import {
  createAbortOutcome,
  createForfeitOutcome,
  createResignOutcome,
  RESTORED_OUTCOME,
  type Outcome,
} from './outcomes.ts';
import type { MatchFactory } from './match-factory.ts';
import type { MatchPresence } from './match-presence.ts';
import { findUserSide, type Change, type Entry, type MatchRecord } from './record.ts';
import type { MatchRegistry } from './registry.ts';
import {
  cancelRematch,
  startNextMatch,
  requestRematch,
  type StartNext,
  type StartRematch,
} from './rematch.ts';
import { CREATOR_ABSENCE_TIMEOUT_MS } from './policy.ts';
import { listMatchIds, UNFINISHED_STATUSES } from './repository/index.ts';
import type { MatchStore } from './repository/store.ts';

export const WITHDRAW: JobKind<{ match: string; user: string }> = { name: 'match.withdraw' };

interface Dependencies {
  storage: Storage;
  matchFactory: MatchFactory;
  registry: MatchRegistry;
  store: MatchStore;
  heartbeat: Heartbeat;
  presence: PresenceTracker;
  matchPresence: MatchPresence;
  jobs: Jobs;
  limits: Limits;
  metrics: Metrics;
  reporter: Reporter;
}

export function requireSeat(record: MatchRecord, user: User): Side {
  const side = findUserSide(record, user.id);
  if (!side) throw new ApiError('noSeat', 'You have no seat in this match.');
  return side;
}

/** Reads and commands on an existing match, for both transports and for features. */
export class MatchService {
  private readonly context: Dependencies;

  constructor(context: Dependencies) {
    this.context = context;
  }

  /** Returns the match's latest version. Throws `notFound` if it does not exist. */
  read(id: string): Promise<MatchRecord> {
    return this.context.registry.read(id);
  }

  /** Returns the cached record without a query. It is current only while the match is pinned. */
  peek(id: string): MatchRecord | undefined {
    return this.context.registry.peek(id);
  }

  /** Keeps the match cached, and its local events flowing, until the returned function is called. */
  pin(id: string): () => void {
    return this.context.registry.pinMatch(id);
  }

  /** Returns the entries after `afterVersion` up to the record's version, oldest first. */
  readEntries(record: MatchRecord, afterVersion = 0): Promise<Entry[]> {
    return this.context.store.readEntries(record, afterVersion);
  }

  /** `claimSearch` runs in the join's transaction, with both users locked. It cancels the join by throwing. */
  async join(
    id: string,
    user: Pick<User, 'id' | 'isBotAccount'>,
    claimSearch?: (transaction: Database) => Promise<void>,
  ): Promise<MatchRecord> {
    const { storage, matchFactory, registry, heartbeat } = this.context;
    const seat = (await lookUpUsers(storage.db, [user.id]))(user.id);
    const holdsClock = await this.isHostAway(await registry.read(id));
    return registry.change(id, (record) => {
      if (findUserSide(record, user.id)) return null;
      const change = joinMatch(record, seat, heartbeat.now(), holdsClock);
      const isPeoplesSeat =
        record.settings.visibility === 'public' &&
        !Object.values(record.seats).some((each) => each?.isBotAccount);
      if (user.isBotAccount && isPeoplesSeat)
        throw new ApiError('forbidden', "A bot account cannot take a person's public seat.");
      // The creator of a private link needs no availability check, because they invited this player explicitly.
      const offeredBy = record.settings.visibility === 'public' ? [record.creatorId] : [];
      if (claimSearch) offeredBy.push(user.id);
      const runInCommit = async (transaction: Database): Promise<MatchRecord> => {
        await matchFactory.assertPlayersEligible(
          transaction,
          change.record,
          offeredBy,
          CREATOR_ABSENCE_TIMEOUT_MS,
        );
        await claimSearch?.(transaction);
        return change.record;
      };
      return { ...change, runInCommit };
    });
  }

  /** Starts a held clock if both players are present. The node that serves a player's arrival has the match cached. */
  async releaseClockIfAttended(id: string): Promise<void> {
    const { registry, matchPresence, heartbeat } = this.context;
    const cached = registry.peek(id);
    if (cached?.status !== 'running' || !isClockHeld(cached.snapshot.clock)) return;
    const { connected } = (await matchPresence.readStored(cached)).presence;
    if (connected.empire && connected.rebels)
      await registry.change(id, (record) => releaseClock(record, heartbeat.now()));
  }

  /** Submits a move for a user, or for a bot or standing orders if `mover` is a side. */
  async submitMove(id: string, mover: User | Side, request: MoveRequest): Promise<MatchRecord> {
    const { registry, heartbeat, metrics } = this.context;
    const startTime = performance.now();
    const moved = await registry.change(
      id,
      (record, usedKeys) => {
        const side = typeof mover === 'string' ? mover : requireSeat(record, mover);
        if (request.key !== undefined && usedKeys.has(side, request.key)) return null;
        if (getOverdueOutcome(record, heartbeat.confirmed))
          throw new ApiError('finished', 'Time has run out.');
        return makeMove(record, side, request, heartbeat.now());
      },
      true,
    );
    metrics.moveSeconds.observe((performance.now() - startTime) / 1000);
    return moved;
  }

  resign(id: string, user: User): Promise<MatchRecord> {
    return this.changeAsPlayer(id, user, (record, side, now) =>
      endMatch(record, createResignOutcome(record, side), side, now),
    );
  }

  async abort(id: string, user: User): Promise<MatchRecord> {
    const initialRecord = await this.context.registry.read(id);
    const opponent = getOpponent(requireSeat(initialRecord, user));
    const missing = await this.context.matchPresence.isMissing(initialRecord, opponent);
    return this.changeAsPlayer(id, user, (record, side, now) => {
      requireUnfinished(record);
      if (!canAbort(record, record.snapshot.state))
        throw new ApiError('illegal', 'This match can no longer be aborted. You can resign.');
      if (record.restored && record.status === 'running')
        return endMatch(record, RESTORED_OUTCOME, side, now);
      const own = createAbortOutcome(record.status === 'open' ? 'cancelled' : 'aborted', [side]);
      return endMatch(record, missing ? createAbortOutcome('absent', [opponent]) : own, side, now);
    });
  }

  /** Ends the match as a win if the opponent has a pending move and is absent or stalling. */
  async claim(id: string, user: User): Promise<MatchRecord> {
    const { registry, presence, matchPresence } = this.context;
    const initialRecord = await registry.read(id);
    const claimant = requireSeat(initialRecord, user);
    requireRunning(initialRecord);
    presence.renewLease(id, claimant);
    const intervals = await matchPresence.getIntervals(initialRecord);
    return this.changeAsPlayer(id, user, (record, side, now) => {
      requireRunning(record);
      const claim = computeClaim(record, getOpponent(side), intervals, now);
      if (!claim || claim.at > now)
        throw new ApiError('illegal', 'Your opponent has not kept you waiting for a move for long enough.');
      return endMatch(record, createForfeitOutcome(record, [getOpponent(side)], claim.cause), side, now);
    });
  }

  /** A feature that passes `startRematch` overrides `policy.rematch`. */
  async requestRematch(id: string, user: User, startRematch?: StartRematch): Promise<MatchRecord> {
    const { storage, matchFactory, registry, limits } = this.context;
    await limits.consumePoints('matches', user.id);
    const initialRecord = await registry.read(id);
    const opponent = initialRecord.seats[getOpponent(requireSeat(initialRecord, user))]?.id;
    if (!startRematch && !initialRecord.policy.rematch && initialRecord.status === 'finished')
      throw new ApiError('illegal', 'This match has no rematch.');
    // An offer notifies the opponent, so it is rejected if either player has blocked the other.
    if (opponent) await assertReachable(storage.db, user.id, opponent);
    return this.changeAsPlayer(id, user, (record, side, now) =>
      requestRematch(startRematch ?? matchFactory.startMatch.bind(matchFactory), record, side, now),
    );
  }

  cancelRematch(id: string, user: User): Promise<MatchRecord> {
    return this.changeAsPlayer(id, user, cancelRematch);
  }

  /** Pauses the user's clock until the site time `until`, or resumes it if that is null. An expired clock stays expired. */
  pauseClock(id: string, userId: string, until: number | null): Promise<MatchRecord> {
    return this.context.registry.change(id, (record) => {
      const now = this.context.heartbeat.now();
      const side = findUserSide(record, userId);
      const { snapshot } = record;
      if (!side || !snapshot.clock || record.status !== 'running' || getOverdueOutcome(record, now))
        return null;
      const clock = pauseClock(snapshot.clock, side, until, now);
      const version = record.version + 1;
      return (
        clock && {
          record: { ...record, version, snapshot: { ...snapshot, clock } },
          entry: { version, kind: 'clock', side, events: [] },
        }
      );
    });
  }

  /** Starts the successor of a finished match at most once, and stores its id in `rematch.next`. */
  startNextMatch(id: string, start: StartNext): Promise<MatchRecord> {
    return this.context.registry.change(id, (record) => startNextMatch(record, null, start));
  }

  /** Ends a match for a feature, ignoring its policy. Does nothing if the match has finished. */
  endMatch(id: string, getOutcome: (record: MatchRecord) => Outcome | null): Promise<MatchRecord> {
    return this.context.registry.change(id, (record) => {
      const outcome = record.status === 'finished' ? null : getOutcome(record);
      return outcome && endMatch(record, outcome, null, this.context.heartbeat.now());
    });
  }

  /** Forfeits the match for a user who has been deleted or closed. */
  withdrawFromMatch(id: string, userId: string): Promise<MatchRecord> {
    return this.endMatch(id, (record) => {
      const side = findUserSide(record, userId);
      return side && createForfeitOutcome(record, [side], 'departed');
    });
  }

  /** Calls `withdrawFromMatch` for each of the user's unfinished matches. */
  async withdrawFromAllMatches(userId: string): Promise<void> {
    const { storage, jobs, reporter } = this.context;
    for (const id of await listMatchIds(storage.db, userId, UNFINISHED_STATUSES)) {
      try {
        await this.withdrawFromMatch(id, userId);
      } catch (error) {
        // A corrupt match must not block the user's deletion, so a job retries it.
        await jobs.add(storage.db, WITHDRAW, { match: id, user: userId }, { key: `${id}:${userId}` });
        reporter.reportError('withdrawal', error);
      }
      await nextTurn();
    }
  }

  /** Whether this is an open private match with a live clock, whose creator is not present in it. */
  private async isHostAway(record: MatchRecord): Promise<boolean> {
    const { status, settings } = record;
    if (status !== 'open' || settings.visibility !== 'private' || !isLive(settings.clock)) return false;
    const { connected } = (await this.context.matchPresence.readPresence(record)).presence;
    return SIDES.some((side) => record.seats[side] && !connected[side]);
  }

  private changeAsPlayer(
    id: string,
    user: User,
    decide: (record: MatchRecord, side: Side, now: number) => Change | null,
  ): Promise<MatchRecord> {
    return this.context.registry.change(id, (record) =>
      decide(record, requireSeat(record, user), this.context.heartbeat.now()),
    );
  }
}
