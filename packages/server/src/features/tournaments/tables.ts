import type { MatchOptions } from '@evr/game';
import type {
  BestOf,
  EntrantStatus,
  PairingOutcome,
  Settings,
  TournamentFormat,
  TournamentStatus,
} from '@evr/protocol';
import type { Generated, Selectable } from 'kysely';

/** Timestamps are wall-clock time, except those marked as site time. */
interface TournamentsTable {
  /** Sort key for lists. */
  seq: Generated<number>;
  id: string;
  name: string;
  organiser_id: string;
  format: TournamentFormat;
  /** Swiss only. If null, it is derived from the number of entrants. */
  rounds: number | null;
  /** Swiss only: the round count, fixed at the start. */
  planned_rounds: number | null;
  /** 1 for a tournament that ended before the FIDE tie-breaks were introduced, otherwise 2. */
  standings_version: Generated<1 | 2>;
  /** Site time from which an open tournament that cannot start is cancelled. */
  expires_at: number;
  pause_ms: number;
  starts_at: number | null;
  clock: Settings['clock'];
  best_of: BestOf;
  rated: number;
  visibility: Settings['visibility'];
  target_vp: MatchOptions['targetVp'];
  language: string | null;
  over_the_board: Generated<number>;
  round_minutes: Generated<number>;
  /** When the round began, or an organiser last restarted its clock. */
  round_started_at: number | null;
  season_id: string | null;
  webhook_url: string | null;
  /** The site URL at which the organiser set the webhook. Base for its links. */
  site_url: string | null;
  /** JSON: the `Announcement`s that have not been posted, oldest first. */
  pending_announcements: Generated<string>;
  status: TournamentStatus;
  /** The last round that has been paired. */
  paired_round: Generated<number>;
  /** The last round whose matches have all started. The API exposes no later round. */
  round: Generated<number>;
  /** Site time. Set in the pause between two rounds. */
  next_round_at: number | null;
  paused: Generated<number>;
  version: Generated<number>;
  created_at: number;
  finished_at: number | null;
}

interface EntrantsTable {
  tournament_id: string;
  user_id: string;
  /**
   * The tournament's `version` at joining, which orders the entries. Null for a user removed before the start, who is
   * not an entrant.
   */
  joined_version: number | null;
  /** The rating at the tournament's start. 0 before the start and for a late entry. */
  rating: Generated<number>;
  status: EntrantStatus;
  /** No-shows since the entrant last joined. */
  no_shows: Generated<number>;
  /** The place on the podium: 1, 2 or 3. */
  place: number | null;
  /** The name under which an organiser entered the player. It still identifies them after a claim. */
  typed_name: string | null;
  /** 1 while the entry belongs to a user who has no session. */
  unclaimed: Generated<number>;
  claim_hash: string | null;
}

/** A player's report of who won. It names a position, so it is unaffected when an entry is transferred. */
export type Report = 'first' | 'second' | 'draw';

interface PairingsTable {
  tournament_id: string;
  round: number;
  table_number: number;
  /** Begins as the Empire. */
  first_id: string;
  /** Null for a bye. */
  second_id: string | null;
  /** The newest match at this table. */
  match_id: string | null;
  series_id: string | null;
  outcome: PairingOutcome | null;
  winner_id: string | null;
  first_report: Report | null;
  second_report: Report | null;
  /** 1 once an organiser has set the result, which the players' reports then cannot change. */
  settled: Generated<number>;
}

interface CorrectionsTable {
  tournament_id: string;
  /** The tournament's `version` at the correction. Sort key. */
  version: number;
  round: number;
  table_number: number;
  old_outcome: PairingOutcome | null;
  old_winner_id: string | null;
  /** Null for a draw. */
  winner_id: string | null;
  at: number;
}

export type NoticeType = 'tournamentCancelled' | 'tournamentRemoved' | 'tournamentCorrected';

export interface SeasonRow {
  id: string;
  name: string;
  organiser_id: string;
  best_count: number | null;
  created_at: number;
  finished_at: number | null;
}

export type TournamentRow = Selectable<TournamentsTable>;
export type PairingRow = Selectable<PairingsTable>;

declare module '../../platform/storage/tables' {
  interface Tables {
    tournaments: TournamentsTable;
    seasons: SeasonRow;
    /** Co-organisers. The creator is `tournaments.organiser_id`. */
    tournament_organisers: { tournament_id: string; organiser_id: string };
    /** The latest event of a tournament that the user has not dismissed from their inbox. */
    tournament_notices: { user_id: string; tournament_id: string; type: NoticeType; at: number };
    tournament_entrants: EntrantsTable;
    tournament_pairings: PairingsTable;
    tournament_corrections: CorrectionsTable;
  }
}
