import type { Generated } from 'kysely';

/** A player's read state for one match. */
export interface ReadMarksTable {
  user_id: string;
  match_id: string;
  result_read: Generated<number>;
  /** The `seq` of the last chat line that was read. */
  chat_seq: Generated<number>;
  /** When the match ended, or a rematch was last offered. Null until then. */
  ended_at: number | null;
}

declare module '../../platform/storage/tables' {
  interface Tables {
    read_marks: ReadMarksTable;
  }
}
