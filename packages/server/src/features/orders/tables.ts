import type { Side } from '@evr/game';
import type { OrderStatus } from '@evr/protocol';

/** Orders are not part of the match's record, because a new version would show the opponent that they were given. */
export interface OrdersTable {
  match_id: string;
  side: Side;
  /** JSON-encoded `Orders`, as of `checked_version`. */
  orders: string;
  /** The round to which the Clash orders and `cancel_reason` apply. */
  round: number;
  cancel_reason: NonNullable<OrderStatus['cancelledBy']> | null;
  /** The last match version for which the orders have been evaluated. */
  checked_version: number;
}

declare module '../../platform/storage/tables' {
  interface Tables {
    orders: OrdersTable;
  }
}
