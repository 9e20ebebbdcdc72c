import { SIDES } from '@evr/game';
import { isCorrespondence, type Pairing, type SeekRequest, type User } from '@evr/protocol';
import { requireMatchQuota } from '../../match/eligibility.ts';
import type { MatchRecord } from '../../match/record.ts';
import { buildSeenSinceCondition } from '../../platform/presence/online.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runAfterCommit, runInTransaction } from '../../platform/storage/transaction.ts';
import { isActive, lockUser, assertAccount } from '../../platform/users/user-rows.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import { createUnauthorizedError } from '../../platform/users/user-service.ts';
import { INITIAL_RATING } from '../ratings/index.ts';
import { getEarliestPairingTime } from './abandonments.ts';
import { deleteSeeks, Matchmaker, type Dependencies } from './matchmaker.ts';
import { toTerms, toTermsColumns } from './settings.ts';
import type { GuestMerge } from '../../platform/users/user-data.ts';
import * as MatchRepository from '../../match/repository/index.ts';

/** An absent player is skipped immediately, but their search is deleted only after this time. */
const ABSENCE_GRACE_MS = 5_000;
const MAX_DELETIONS_PER_RUN = 500;
/**
 * Up to this many requests await a pairing round, so that the response can include the match. The others get a
 * `pairing` notice.
 */
const MAX_AWAITING_REQUESTS = 16;

/** The quick pairing queue. */
export class PairingQueue {
  private readonly services: Dependencies;
  private readonly matchmaker: Matchmaker;
  private awaitingRequestCount = 0;

  constructor(services: Dependencies) {
    this.services = services;
    this.matchmaker = new Matchmaker(services);
  }

  /** A repeated call replaces the terms, and preserves the queue position. */
  async startSearch(user: User, { opponent, ...terms }: SeekRequest): Promise<Pairing> {
    const { storage, heartbeat, limits } = this.services;
    if (terms.rated) assertAccount(user);
    const columns = toTermsColumns(terms);
    await runInTransaction(storage.db, async (transaction) => {
      if (!isActive(await lockUser(transaction, user.id))) throw createUnauthorizedError();
      if (await MatchRepository.findLiveMatchId(transaction, user.id)) return;
      await requireMatchQuota(limits, transaction, user.id, 'running');
      const { rating = INITIAL_RATING.rating } = (await lookUpUsers(transaction, [user.id]))(user.id);
      const since = await getEarliestPairingTime(transaction, user.id, heartbeat.now());
      await transaction
        .insertInto('seeks')
        .values({ user_id: user.id, ...columns, rating, since })
        .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ ...columns, rating }))
        .execute();
    });
    this.services.bus.publish('notice', user.id, { type: 'pairing' });
    this.services.bus.publish('lobby');
    if (opponent) await this.matchmaker.pairUsers([user.id, opponent]);
    await this.attemptPairing();
    return this.getPairing(user);
  }

  /** The response includes a match if the user was paired before the search was deleted. */
  async cancelSearch(user: User): Promise<Pairing> {
    await runInTransaction(this.services.storage.db, async (transaction) => {
      await lockUser(transaction, user.id);
      await this.deleteSearch(transaction, user.id);
    });
    return this.getPairing(user);
  }

  async getPairing({ id }: User): Promise<Pairing> {
    const { storage, heartbeat } = this.services;
    // The search is read before the match, so that a concurrent pairing appears as a match instead of as neither.
    const seek = await storage.db
      .selectFrom('seeks')
      .selectAll()
      .where('user_id', '=', id)
      .executeTakeFirst();
    const match = await MatchRepository.findLiveMatchId(storage.db, id);
    if (match || !seek) return { seek: null, match };
    const waited = heartbeat.now() - seek.since;
    return {
      seek: { ...toTerms(seek), waited: Math.max(0, waited), delay: Math.max(0, -waited) },
      match,
    };
  }

  runRound(): Promise<void> {
    return this.matchmaker.requestRound();
  }

  async deleteAbsentSearches(): Promise<void> {
    const { storage, heartbeat, presence } = this.services;
    const cutoff = heartbeat.now() - ABSENCE_GRACE_MS;
    await presence.flush();
    const absent = await storage.db
      .selectFrom('seeks')
      .select('user_id')
      .where('since', '<', cutoff)
      .where((where) => where.not(buildSeenSinceCondition('user_id', cutoff)))
      .limit(MAX_DELETIONS_PER_RUN)
      .execute();
    // One statement per row, because a multi-row delete could deadlock with a pairing round.
    for (const { user_id } of absent) {
      // `wasSeenSince` also reads the leases that were renewed after the flush.
      if (!(await presence.wasSeenSince(storage.db, user_id, cutoff)))
        await this.deleteSearch(storage.db, user_id);
    }
  }

  /**
   * Deletes the searches of players who start a non-correspondence match against a human. A bot match does not end a
   * search.
   */
  async endSearches({ status, settings, seats, origin }: MatchRecord): Promise<void> {
    if (status !== 'running' || settings.opponent !== 'human' || isCorrespondence(settings.clock)) return;
    if (origin.type === 'pairing') return;
    for (const id of SIDES.flatMap((side) => seats[side]?.id ?? []))
      await this.deleteSearch(this.services.storage.db, id);
  }

  /** Transfers a guest's search with its queue position, unless the account has a search of its own. */
  async transferSearch(transaction: Database, { guestId, accountId }: GuestMerge): Promise<void> {
    const seek = await transaction
      .selectFrom('seeks')
      .selectAll()
      .where('user_id', '=', guestId)
      .executeTakeFirst();
    if (!seek) return;
    // The account has no socket until the sign-in's response arrives, so `deleteAbsentSearches` would delete the search.
    this.services.presence.renewLease(accountId, 'user');
    const { rating = INITIAL_RATING.rating } = (await lookUpUsers(transaction, [accountId]))(accountId);
    await transaction
      .insertInto('seeks')
      .values({ ...seek, user_id: accountId, rating })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await this.deleteSearch(transaction, guestId);
    runAfterCommit(transaction, () => this.services.bus.publish('notice', accountId, { type: 'pairing' }));
  }

  deleteSearch(db: Database, userId: string): Promise<void> {
    return deleteSeeks(this.services, db, [userId]);
  }

  close(): Promise<void> {
    return this.matchmaker.close();
  }

  private async attemptPairing(): Promise<void> {
    if (this.awaitingRequestCount >= MAX_AWAITING_REQUESTS) return this.matchmaker.scheduleRound();
    this.awaitingRequestCount++;
    await this.runRound().finally(() => this.awaitingRequestCount--);
  }
}
