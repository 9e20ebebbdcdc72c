import type { BestOf } from '@evr/protocol';
import type { Generated } from 'kysely';

/** The score is not stored: `computeScore` derives it from the matches. */
export interface SeriesTable {
  id: string;
  best_of: BestOf;
  tournament_id: string | null;
  /** 1 if `stopSeries` has ended it. */
  stopped: Generated<number>;
  /** The user who forfeited. Null if the series was stopped with no winner. */
  forfeited_by: string | null;
}

interface SeriesMatchesTable {
  match_id: string;
  series_id: string;
  /** One-based. */
  number: number;
  /** 1 if that side's player is ready for the next match. */
  empire_ready: Generated<number>;
  rebels_ready: Generated<number>;
}

declare module '../../platform/storage/tables' {
  interface Tables {
    series: SeriesTable;
    series_matches: SeriesMatchesTable;
  }
}
