/** Timestamps are in wall time. */
export interface CallSubscriptionsTable {
  user_id: string;
  until: number;
  /** The digits of the chosen weekdays, such as `24` for Tuesday and Thursday. */
  evenings: string;
  time_zone: string;
}

export interface CallsTable {
  /** The user who was called. */
  user_id: string;
  at: number;
  /** The user who was waiting for an opponent. */
  caller_id: string;
}

declare module '../../platform/storage/tables.ts' {
  interface Tables {
    call_subscriptions: CallSubscriptionsTable;
    calls: CallsTable;
  }
}
