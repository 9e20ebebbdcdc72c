/** Pairs queued searches with each other and with public open seats, and starts their matches. */
import { isAvailableForLiveMatch, OWNER_ABSENCE_TIMEOUT_MS } from '../../match/eligibility.ts';
import { assignSeats } from '../../match/match-factory.ts';
import type { Services } from '../feature.ts';
import { ApiError } from '../../platform/api-error.ts';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runAfterCommit, runInTransaction } from '../../platform/storage/transaction.ts';
import { loadBlockCheck } from '../../platform/users/reachability.ts';
import { lockUsers } from '../../platform/users/user-rows.ts';
import { pairSeeks } from './pair-seeks.ts';
import { isSeatCompatible, listOpenSeats, selectActiveSeeks } from './pool.ts';
import type { SeeksTable as Seek } from './tables.ts';
import { createSettings, haveEqualTerms, toTerms } from './settings.ts';

/** Numbers of oldest searches read per round. The larger size is used only if the smaller yields no pair. */
const ROUND_SIZES = [100, 500];
/** Bounds the transaction's duration: SQLite has a single writer, so a long transaction delays moves. */
const PAIRS_PER_TRANSACTION = 4;

export type Dependencies = Services<
  'storage' | 'heartbeat' | 'limits' | 'presence' | 'bus' | 'reporter' | 'matchFactory' | 'matches'
>;

type Pair = readonly [Seek, Seek];

/** Deletes these users' searches, and sends a `pairing` notice to each affected user after the commit. */
export async function deleteSeeks(
  { bus }: Dependencies,
  db: Database,
  userIds: readonly string[],
): Promise<void> {
  if (userIds.length === 0) return;
  const deleted = await db.deleteFrom('seeks').where('user_id', 'in', userIds).returning('user_id').execute();
  if (deleted.length > 0) runAfterCommit(db, () => bus.publish('lobby'));
  for (const { user_id } of deleted)
    runAfterCommit(db, () => bus.publish('notice', user_id, { type: 'pairing' }));
}

/** Any node may run a round. Locking both users' rows prevents duplicate matches. */
export class Matchmaker {
  private readonly services: Dependencies;
  private previousRound: Promise<unknown> = Promise.resolve();
  private nextRound: Promise<void> | undefined;
  private closed = false;

  constructor(services: Dependencies) {
    this.services = services;
  }

  /**
   * Resolves after a round that started after this call. Rounds are serialized, and concurrent callers share the next
   * one.
   */
  requestRound(): Promise<void> {
    if (this.nextRound) return this.nextRound;
    this.nextRound = this.previousRound.then(() => {
      this.nextRound = undefined;
      return this.runRound();
    });
    this.previousRound = this.nextRound.catch(() => undefined);
    return this.nextRound;
  }

  /** Calls `requestRound` without awaiting it, and reports its errors. */
  scheduleRound(): void {
    if (!this.nextRound) void this.services.reporter.runAndReport('pairing', () => this.requestRound());
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.previousRound;
  }

  private async runRound(): Promise<void> {
    const { storage, heartbeat, presence } = this.services;
    if (this.closed) return;
    if (!(await storage.db.selectFrom('seeks').select('user_id').limit(1).executeTakeFirst())) return;
    await presence.flush();
    for (const size of ROUND_SIZES) {
      const now = heartbeat.now();
      const seeks = await selectActiveSeeks(storage.db, now).limit(size).execute();
      if (seeks.length === 0) return;
      const ids = seeks.map(({ user_id }) => user_id);
      const pairs = pairSeeks(seeks, await loadBlockCheck(storage.db, ids), now);
      let endedSearches = 0;
      for (const batch of splitIntoBatches(pairs, PAIRS_PER_TRANSACTION))
        endedSearches += await this.startMatches(batch);
      const paired = new Set(pairs.flat());
      await this.fillOpenSeats(seeks.filter((seek) => !paired.has(seek)));
      if (seeks.length < size) return;
      if (endedSearches > 0) return this.scheduleRound();
    }
  }

  /** Pairs the searches of two users regardless of their ratings, if both are active on equal terms. */
  async pairUsers(userIds: readonly [string, string]): Promise<void> {
    const { storage, heartbeat, presence } = this.services;
    await presence.flush();
    const [first, second] = await selectActiveSeeks(storage.db, heartbeat.now())
      .where('user_id', 'in', userIds)
      .execute();
    if (first && second && haveEqualTerms(first, second)) await this.startMatches([[first, second]]);
  }

  /** An open seat accepts any rating, as it does from the lobby. */
  private async fillOpenSeats(seeks: readonly Seek[]): Promise<void> {
    const { storage, heartbeat, presence } = this.services;
    if (seeks.length === 0) return;
    const unpaired = new Set(seeks);
    const now = heartbeat.now();
    for (const seat of await listOpenSeats(storage.db, now)) {
      const candidates = [...unpaired].filter(
        (seek) => seek.user_id !== seat.user.id && isSeatCompatible(seat, toTerms(seek)),
      );
      // The lobby lists a seat for a minute after its host has left, but a seeker is not seated unasked for that long.
      if (
        candidates.length === 0 ||
        !(await presence.wasSeenSince(storage.db, seat.user.id, now - OWNER_ABSENCE_TIMEOUT_MS))
      )
        continue;
      const isBlocked = await loadBlockCheck(storage.db, [seat.user.id]);
      const seek = candidates.find(({ user_id }) => !isBlocked(user_id, seat.user.id));
      if (seek && (await this.takeSeat(seek, seat.matchId))) unpaired.delete(seek);
    }
  }

  /** Returns false if the seat or the search has changed meanwhile, or a player is ineligible. */
  private async takeSeat(seek: Seek, matchId: string): Promise<boolean> {
    const claimSearch = async (transaction: Database): Promise<void> => {
      const current = await transaction
        .selectFrom('seeks')
        .selectAll()
        .where('user_id', '=', seek.user_id)
        .executeTakeFirst();
      if (!current || !haveEqualTerms(current, seek)) throw new ApiError('illegal', 'The search has ended.');
      await deleteSeeks(this.services, transaction, [seek.user_id]);
    };
    try {
      await this.services.matches.join(matchId, { id: seek.user_id }, claimSearch);
      return true;
    } catch (error) {
      if (error instanceof ApiError) return false;
      throw error;
    }
  }

  /** Returns the number of searches that ended. */
  private startMatches(pairs: readonly Pair[]): Promise<number> {
    const ids = pairs.flat().map(({ user_id }) => user_id);
    return runInTransaction(this.services.storage.db, async (transaction) => {
      await lockUsers(transaction, ids);
      const currentSeeks = await transaction
        .selectFrom('seeks')
        .selectAll()
        .where('user_id', 'in', ids)
        .execute();
      const isCurrent = (seek: Seek): boolean =>
        currentSeeks.some((current) => current.user_id === seek.user_id && haveEqualTerms(current, seek));
      const endedSearches: string[] = [];
      for (const pair of pairs)
        if (pair.every(isCurrent)) endedSearches.push(...(await this.startMatch(transaction, pair)));
      await deleteSeeks(this.services, transaction, endedSearches);
      return endedSearches.length + ids.length - currentSeeks.length;
    });
  }

  /**
   * Returns the IDs of the users whose search ends: both on success, and only the ineligible ones after an
   * `ApiError`.
   */
  private async startMatch(transaction: Database, [first, second]: Pair): Promise<readonly string[]> {
    const { matchFactory, limits } = this.services;
    const ids = [first.user_id, second.user_id] as const;
    try {
      await matchFactory.startMatch(transaction, {
        seats: assignSeats(...ids),
        settings: createSettings(first, 'public'),
        creatorId: first.user_id,
        origin: { type: 'pairing' },
        offeredBy: ids,
      });
      return ids;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const busy = [];
      for (const id of ids) if (!(await isAvailableForLiveMatch(limits, transaction, id))) busy.push(id);
      return busy;
    }
  }
}
