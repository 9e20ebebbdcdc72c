import { SIDES, type Side } from '@evr/game';
import { getDefaultOrders, hasClashOrders, type Orders } from '@evr/protocol';
import { enqueueSeatCheck } from '../../match/absent-player-monitor.ts';
import { hasPendingMove, type MatchRecord } from '../../match/record.ts';
import * as MatchRepository from '../../match/repository/index.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { JobKind } from '../../platform/jobs/job.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import type { Services } from '../feature.ts';
import { computeStatus, findMove, ORDERED_KEY_PREFIX } from './status.ts';
import type { OrdersTable } from './tables.ts';

export type ServiceDependencies = Services<'storage' | 'jobs' | 'bus' | 'matches' | 'reporter'>;

/** Evaluates both seats' orders for the match's latest version. The payload and the key are the match id. */
export const EXECUTE_JOB: JobKind<string> = { name: 'orders.execute' };

const createRow = ({ id, version, snapshot }: MatchRecord, side: Side, orders: Orders): OrdersTable => ({
  match_id: id,
  side,
  orders: JSON.stringify(orders),
  round: snapshot.state?.round ?? 0,
  cancel_reason: null,
  checked_version: version,
});

/**
 * Stores and executes standing orders. A move's own write does not know of orders, so the job is enqueued after it:
 * at once by the node that stored it, and otherwise by any node's next `enqueueOutdated`.
 */
export class OrderService {
  private readonly context: ServiceDependencies;
  /** The matches with orders that this node has executed. It only saves the wait for `enqueueOutdated`. */
  private readonly knownMatchIds = new Set<string>();

  constructor(context: ServiceDependencies) {
    this.context = context;
  }

  async replaceOrders(record: MatchRecord, side: Side, orders: Orders): Promise<void> {
    if (record.status === 'finished') throw new ApiError('finished', 'This match has finished.');
    if (hasClashOrders(orders) && record.snapshot.state?.phase !== 'clash')
      throw new ApiError(
        'illegal',
        '`playBelow`, `pass` and `cancelAtOpponentTotal` can only be given during a Clash.',
      );
    const row = createRow(record, side, orders);
    await runInTransaction(this.context.storage.db, async (transaction) => {
      await transaction
        .insertInto('orders')
        .values(row)
        .onConflict((conflict) => conflict.columns(['match_id', 'side']).doUpdateSet(row))
        .execute();
      await this.enqueueExecution(transaction, record.id);
    });
  }

  /** Stores the default orders of each human seat that has none, so that `enqueueOutdated` finds them. */
  async storeDefaults(record: MatchRecord): Promise<void> {
    const { db } = this.context.storage;
    const rows = SIDES.filter((side) => record.seats[side]?.id).map((side) =>
      createRow(record, side, getDefaultOrders(record.settings.clock)),
    );
    await db
      .insertInto('orders')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await this.enqueueExecution(db, record.id);
  }

  handleLocalWrite({ id }: MatchRecord): void {
    const { storage, reporter } = this.context;
    if (this.knownMatchIds.has(id))
      void reporter.runAndReport('orders', () => this.enqueueExecution(storage.db, id));
  }

  /** Enqueues a job for each match that has changed since its orders were evaluated. */
  async enqueueOutdated(): Promise<void> {
    const { storage, jobs } = this.context;
    const outdated = await storage.db
      .selectFrom('orders')
      .select('match_id')
      .distinct()
      .where(MatchRepository.buildHasLaterVersionCondition('orders.match_id', 'orders.checked_version'))
      .execute();
    const rows = outdated.map(({ match_id }) => jobs.createRow(EXECUTE_JOB, match_id, { key: match_id }));
    await jobs.addMissingJobs(storage.db, rows);
  }

  /** Another node may end a match, so the set is emptied periodically. */
  clearCache(): void {
    this.knownMatchIds.clear();
  }

  /** Makes at most one move for each seat. That move enqueues the next run. Idempotent. */
  async executeOrders(matchId: string): Promise<void> {
    const { storage, matches } = this.context;
    const rows = await storage.db.selectFrom('orders').selectAll().where('match_id', '=', matchId).execute();
    const record = await matches.read(matchId);
    if (record.status === 'finished') {
      this.knownMatchIds.delete(matchId);
      await storage.db.deleteFrom('orders').where('match_id', '=', matchId).execute();
      return;
    }
    this.knownMatchIds.add(matchId);
    for (const row of rows) await this.executeRow(record, row);
  }

  private async executeRow(record: MatchRecord, row: OrdersTable): Promise<void> {
    const { storage, jobs, matches, bus } = this.context;
    const { side } = row;
    const { orders, cancelledBy } = await computeStatus(this.context, record, row);
    // Compare-and-set. If the player has replaced the orders meanwhile, their request enqueued another run.
    const { numUpdatedRows } = await storage.runUnsynced((db) =>
      db
        .updateTable('orders')
        .set({
          orders: JSON.stringify(orders),
          cancel_reason: cancelledBy ?? null,
          checked_version: record.version,
        })
        .where((where) =>
          where.and({ match_id: record.id, side, orders: row.orders, checked_version: row.checked_version }),
        )
        .executeTakeFirst(),
    );
    if (numUpdatedRows === 0n) return;

    const move = findMove(record, side, orders);
    if (!move) {
      // A move enqueues no presence check for its own side, but an ordered move's player may be absent.
      const isNewDecision = hasPendingMove(record, side) && record.snapshot.askedAt[side] === record.version;
      const [lastEntry] = isNewDecision ? await matches.readEntries(record, record.version - 1) : [];
      if (lastEntry?.side === side && lastEntry.key?.startsWith(ORDERED_KEY_PREFIX))
        await enqueueSeatCheck(jobs, storage.db, record.id, side);
      return;
    }
    try {
      await matches.submitMove(record.id, side, {
        move,
        version: record.version,
        key: `${ORDERED_KEY_PREFIX}${record.version}`,
      });
    } catch (error) {
      // An `ApiError` means that the player or another node moved first, or that the match has finished.
      if (!(error instanceof ApiError)) throw error;
    }
    const userId = record.seats[side]?.id;
    if (userId) bus.publish('notice', userId, { type: 'inbox' });
  }

  private enqueueExecution(db: Database, matchId: string): Promise<void> {
    return this.context.jobs.add(db, EXECUTE_JOB, matchId, { key: matchId });
  }
}
