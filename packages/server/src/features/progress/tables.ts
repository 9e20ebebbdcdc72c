export interface ProgressTable {
  user_id: string;
  /** `kind/id`. */
  key: string;
  /** Per-user sequence number, used as the sync cursor. */
  seq: number;
  at: number;
  /** Bytes charged to the user's quota. */
  bytes: number;
  data: string;
}

declare module '../../platform/storage/tables' {
  interface Tables {
    progress: ProgressTable;
  }
}
