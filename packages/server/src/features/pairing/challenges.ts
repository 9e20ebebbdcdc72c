import {
  CLOCKS,
  CORRESPONDENCE_CLOCKS,
  isCorrespondence,
  TIME_CONTROLS,
  type Challenge,
  type ChallengeRequest,
  type User,
} from '@evr/protocol';
import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import type { CreateOnce } from '../../platform/idempotency.ts';
import { generateId } from '../../platform/ids.ts';
import { assertReachable, createUnreachableError } from '../../platform/users/reachability.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { ChallengesTable as Row } from './tables.ts';
import type { Tables } from '../../platform/storage/tables.ts';
import { buildSeenSinceCondition } from '../../platform/presence/online.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import { lockUsers, toUser, createUserNotFoundError } from '../../platform/users/user-rows.ts';
import type { JobKind } from '../../platform/jobs/job.ts';
import type { GuestMerge } from '../../platform/users/user-data.ts';
import type { Services } from '../feature.ts';
import { assertAcceptsChallenge } from '../people/index.ts';
import { acceptCrossedChallenge, startChallengeMatch } from './challenge-matches.ts';
import { toTerms, toTermsColumns } from './settings.ts';
import { OWNER_ABSENCE_TIMEOUT_MS, requireRatable } from '../../match/eligibility.ts';
import { runAfterCommit, runInTransaction } from '../../platform/storage/transaction.ts';
import { ChangeDetector } from '../../platform/cluster/change-detector.ts';
import { assertDefined } from '@evr/game';
import type { Bus } from '../../platform/cluster/bus.ts';

export type Dependencies = Services<
  | 'storage'
  | 'heartbeat'
  | 'limits'
  | 'presence'
  | 'jobs'
  | 'bus'
  | 'signedIn'
  | 'matchFactory'
  | 'invitations'
>;

export const MAX_LISTED_CHALLENGES = 50;
/** `detectVisibilityChanges` reads the challenges that expire within this time, which includes all live ones. */
const MONITORED_MS = Math.max(
  ...CLOCKS.filter((clock) => !isCorrespondence(clock)).map((clock) => TIME_CONTROLS[clock].offerMs),
);

/** Enqueued with a new challenge's ID, for the feature that notifies its recipient. */
export const CHALLENGE_CREATED_JOB: JobKind<string> = { name: 'challenge.created' };

export const findWaitingChallenge = (db: Database, id: string, now: number): Promise<Row | undefined> =>
  db
    .selectFrom('challenges')
    .selectAll()
    .where((where) => where.and({ id, status: 'waiting' }))
    .where('expires_at', '>', now)
    .executeTakeFirst();

function notifyParties(db: Database, bus: Bus, rows: readonly Row[]): void {
  const userIds = new Set(rows.flatMap(({ from_id, to_id }) => [from_id, to_id]));
  runAfterCommit(db, () => userIds.forEach((id) => bus.publish('notice', id, { type: 'challenges' })));
}

export async function deleteChallengesBetween(
  transaction: Database,
  bus: Bus,
  userIds: readonly string[],
): Promise<void> {
  const query = transaction
    .deleteFrom('challenges')
    .where('from_id', 'in', userIds)
    .where('to_id', 'in', userIds);
  notifyParties(transaction, bus, await query.returningAll().execute());
}

/** A challenge to play now is hidden from its recipient while the sender is offline. */
const buildVisibleCondition =
  (now: number) =>
  (where: ExpressionBuilder<Tables, 'challenges'>): Expression<SqlBool> =>
    where('clock', 'in', CORRESPONDENCE_CLOCKS).or(
      buildSeenSinceCondition('from_id', now - OWNER_ABSENCE_TIMEOUT_MS),
    );

const createNotFoundError = (): ApiError =>
  new ApiError('notFound', 'There is no such challenge, or it has lapsed.');

/** Direct match requests between two users. A new challenge to the same recipient replaces the previous one. */
export class ChallengeService {
  private readonly services: Dependencies;
  private readonly visibility = new ChangeDetector<{ id: string; from_id: string; to_id: string }>();

  constructor(services: Dependencies) {
    this.services = services;
  }

  async createChallenge(
    from: User,
    { user: to_id, rated, clock, targetVp, visibility, bestOf }: ChallengeRequest,
    createOnce: CreateOnce,
  ): Promise<Challenge> {
    const { storage, heartbeat, presence } = this.services;
    requireRatable({ rated, clock, opponent: 'human' }, from);
    if (to_id === from.id) throw new ApiError('illegal', 'You cannot challenge yourself.');
    const expires_at = heartbeat.now() + TIME_CONTROLS[clock].offerMs;
    let row: Row = {
      id: generateId(),
      from_id: from.id,
      to_id,
      ...toTermsColumns({ rated, clock, targetVp }),
      visibility,
      best_of: bestOf,
      status: 'waiting',
      match_id: null,
      expires_at,
    };
    await presence.flush();
    const id = await createOnce((saveId) =>
      runInTransaction(storage.db, async (transaction) => {
        const recipient = (await lockUsers(transaction, [from.id, to_id])).get(to_id);
        if (recipient?.kind !== 'account') throw createUserNotFoundError();
        if (this.services.invitations.isVisitor(toUser(recipient))) throw createUnreachableError();
        await assertReachable(transaction, from.id, to_id);
        await assertAcceptsChallenge(transaction, to_id, from.id);
        row = { ...row, ...(await acceptCrossedChallenge(this.services, transaction, row)) };
        await transaction
          .insertInto('challenges')
          .values(row)
          .onConflict((conflict) => conflict.columns(['from_id', 'to_id']).doUpdateSet(row))
          .execute();
        await this.services.jobs.add(transaction, CHALLENGE_CREATED_JOB, row.id);
        return saveId(transaction, row.id);
      }),
    );
    return this.notifyAndSerialize(id === row.id ? row : await this.getVisibleRow(storage.db, id, from));
  }

  /** Lists incoming challenges with status `waiting`, then outgoing challenges with any status. */
  async listChallenges({ id }: User): Promise<Challenge[]> {
    const rows = await this.selectVisible(this.services.storage.db, id)
      .where((where) => where('from_id', '=', id).or('status', '=', 'waiting'))
      .orderBy((order) => order('from_id', '=', id))
      .orderBy('expires_at')
      .limit(MAX_LISTED_CHALLENGES)
      .execute();
    return this.serializeChallenges(rows);
  }

  /** Idempotent: a repeated call returns the same match. */
  async acceptChallenge(id: string, user: User): Promise<Challenge> {
    const { storage } = this.services;
    const { from_id, to_id } = await this.getVisibleRow(storage.db, id, user);
    if (to_id !== user.id) throw new ApiError('forbidden', 'Only the one who was challenged can accept.');
    const row = await runInTransaction(storage.db, async (transaction) => {
      await lockUsers(transaction, [from_id, to_id]);
      const row = await this.getVisibleRow(transaction, id, user);
      if (row.status === 'accepted') return row;
      if (row.status === 'declined') throw createNotFoundError();
      return { ...row, ...(await startChallengeMatch(this.services, transaction, row)) };
    });
    return this.notifyAndSerialize(row);
  }

  /** For the recipient, sets the status to `declined`. For the sender, deletes the challenge. */
  async dismissChallenge(id: string, user: User): Promise<Challenge> {
    const { db } = this.services.storage;
    const { from_id, to_id } = await this.getVisibleRow(db, id, user);
    const dismissed = await runInTransaction(db, async (transaction): Promise<Row> => {
      await lockUsers(transaction, [from_id, to_id]);
      const row = await this.getVisibleRow(transaction, id, user);
      const status = row.status === 'accepted' ? 'accepted' : 'declined';
      if (from_id === user.id) await transaction.deleteFrom('challenges').where('id', '=', id).execute();
      else await transaction.updateTable('challenges').set({ status }).where('id', '=', id).execute();
      return { ...row, status };
    });
    return this.notifyAndSerialize(dismissed);
  }

  /** Deletes the user's challenges in both directions, and notifies both parties after the commit. */
  async deleteUserChallenges(transaction: Database, userId: string): Promise<void> {
    const rows = await transaction
      .deleteFrom('challenges')
      .where((where) => where('from_id', '=', userId).or('to_id', '=', userId))
      .returningAll()
      .execute();
    notifyParties(transaction, this.services.bus, rows);
  }

  /** Transfers a guest's challenges, except those to the account itself or to a user whom it has challenged too. */
  async transferChallenges(transaction: Database, { guestId, accountId }: GuestMerge): Promise<void> {
    const rows = await transaction
      .updateTable('challenges')
      .set({ from_id: accountId })
      .where('from_id', '=', guestId)
      .where('to_id', '!=', accountId)
      .where(
        'to_id',
        'not in',
        transaction.selectFrom('challenges').select('to_id').where('from_id', '=', accountId),
      )
      .returningAll()
      .execute();
    notifyParties(transaction, this.services.bus, rows);
    await this.deleteUserChallenges(transaction, guestId);
  }

  /** Notifies this node's sockets of the changes that no request causes: expiry, and a sender leaving or returning. */
  async detectVisibilityChanges(): Promise<void> {
    const { storage, heartbeat, signedIn } = this.services;
    const now = heartbeat.now();
    const rows = await storage.db
      .selectFrom('challenges')
      .select((select) => [
        'id',
        'from_id',
        'to_id',
        select.parens(buildVisibleCondition(now)(select)).as('visible'),
      ])
      .where('expires_at', '>', now)
      .where('expires_at', '<=', now + MONITORED_MS)
      .execute();
    for (const { from_id, to_id } of this.visibility.update(rows))
      for (const id of [from_id, to_id]) signedIn.notify(id, { type: 'challenges' });
  }

  /** Notifies this node's sockets whose challenges show the name and rating of `userId`. */
  async notifyCounterparts(userId: string): Promise<void> {
    const { storage, signedIn } = this.services;
    for (const { from_id, to_id } of await this.selectVisible(storage.db, userId).execute())
      signedIn.notify(from_id === userId ? to_id : from_id, { type: 'challenges' });
  }

  async deleteExpired(): Promise<void> {
    await this.services.storage.db
      .deleteFrom('challenges')
      .where('expires_at', '<=', this.services.heartbeat.now())
      .execute();
  }

  private selectVisible(db: Database, userId: string): SelectQueryBuilder<Tables, 'challenges', Row> {
    const now = this.services.heartbeat.now();
    return db
      .selectFrom('challenges')
      .selectAll()
      .where('expires_at', '>', now)
      .where((where) =>
        where.or([
          where('from_id', '=', userId),
          where('to_id', '=', userId).and(buildVisibleCondition(now)(where)),
        ]),
      );
  }

  private async getVisibleRow(db: Database, id: string, user: User): Promise<Row> {
    const row = await this.selectVisible(db, user.id).where('id', '=', id).executeTakeFirst();
    if (!row) throw createNotFoundError();
    return row;
  }

  private async notifyAndSerialize(row: Row): Promise<Challenge> {
    notifyParties(this.services.storage.db, this.services.bus, [row]);
    const [challenge] = await this.serializeChallenges([row]);
    return assertDefined(challenge, 'one challenge per row');
  }

  private async serializeChallenges(rows: readonly Row[]): Promise<Challenge[]> {
    const userIds = rows.flatMap(({ from_id, to_id }) => [from_id, to_id]);
    const getSeat = await lookUpUsers(this.services.storage.db, userIds);
    return rows.map(({ id, from_id, to_id, visibility, best_of, status, match_id, ...row }) => ({
      id,
      from: getSeat(from_id),
      to: getSeat(to_id),
      ...toTerms(row),
      visibility,
      bestOf: best_of,
      status,
      match: match_id,
    }));
  }
}
