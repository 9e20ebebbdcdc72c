import type { Side } from '@evr/game';

export interface RatingChangesTable {
  user_id: string;
  /** Counts the user's rated matches, from 1. */
  number: number;
  match_id: string;
  old_rating: number;
  new_rating: number;
  at: number;
}

declare module '../../platform/storage/tables' {
  interface Tables {
    rating_changes: RatingChangesTable;
    tallies: { user_id: string; side: Side; wins: number; losses: number; draws: number };
  }
}
