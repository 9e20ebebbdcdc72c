/** Derives a seat's current orders from its stored row and the moves since. */
import type { Move, Side } from '@evr/game';
import {
  findOrderedMove,
  getDefaultOrders,
  hasClashOrders,
  hasReachedCancelTotal,
  removeClashOrders,
  type Orders,
  type OrderStatus,
} from '@evr/protocol';
import type { MatchRecord } from '../../match/record.ts';
import { requireRules } from '../../match/rules.ts';
import type { Services } from '../feature.ts';
import type { OrdersTable } from './tables.ts';

/** Starts the idempotency key of each ordered move, which distinguishes it from a move that the player made. */
export const ORDERED_KEY_PREFIX = 'orders:';

export type StatusDependencies = Services<'storage' | 'matches'>;

export async function computeStatus(
  { matches }: Services<'matches'>,
  record: MatchRecord,
  row: OrdersTable,
): Promise<OrderStatus> {
  const orders = JSON.parse(row.orders) as Orders;
  const { state } = record.snapshot;
  const lastingOrders = removeClashOrders(orders);
  if (!hasClashOrders(orders) && !row.cancel_reason) return { orders };
  if (state?.phase !== 'clash' || state.round !== row.round) return { orders: lastingOrders };

  const entries = await matches.readEntries(record, row.checked_version);
  if (row.cancel_reason) {
    const hasMoved = entries.some(
      ({ side, move, key }) => move && side === row.side && !key?.startsWith(ORDERED_KEY_PREFIX),
    );
    return { orders, cancelledBy: hasMoved ? undefined : row.cancel_reason };
  }
  if (entries.some(({ side, move }) => move?.type === 'use' && side !== row.side))
    return { orders: lastingOrders, cancelledBy: 'cardUsed' };
  return hasReachedCancelTotal(orders, state, row.side)
    ? { orders: lastingOrders, cancelledBy: 'opponentTotal' }
    : { orders };
}

export async function readOrderStatus(
  context: StatusDependencies,
  record: MatchRecord,
  side: Side,
): Promise<OrderStatus> {
  if (record.status === 'finished') return { orders: {} };
  // `urgent`, because the response to a move waits for this query.
  const row = await context.storage.urgent
    .selectFrom('orders')
    .selectAll()
    .where('match_id', '=', record.id)
    .where('side', '=', side)
    .executeTakeFirst();
  return row ? computeStatus(context, record, row) : { orders: getDefaultOrders(record.settings.clock) };
}

export function findMove(
  { rulesVersion, snapshot: { state } }: MatchRecord,
  side: Side,
  orders: Orders,
): Move | undefined {
  return state
    ? findOrderedMove(orders, state, side, requireRules(rulesVersion).legalMoves(state, side))
    : undefined;
}

/** Whether the side's orders will make its pending move, so that its player need not be notified. */
export async function hasOrderedMove(
  context: StatusDependencies,
  record: MatchRecord,
  side: Side,
): Promise<boolean> {
  return findMove(record, side, (await readOrderStatus(context, record, side)).orders) !== undefined;
}
