/**
 * Row types of the platform and match tables at the latest schema. Each feature augments `Tables` in its `tables.ts`.
 * Times are in milliseconds, and booleans are 0 or 1.
 */
import type { MatchOptions, Result, Side } from '@evr/game';
import type { ModeratorAction, Origin, Settings, Status, User } from '@evr/protocol';
import type { Generated } from 'kysely';

export interface UsersTable {
  id: string;
  name: string;
  /** A deleted user keeps an anonymized row, which matches still reference. */
  kind: User['kind'] | 'deleted';
  created_at: number;
  moderator: Generated<number>;
  /** 1 for an account that a program plays. */
  bot: Generated<number>;
  muted_until: number | null;
  closed_at: number | null;
  /** When a moderator last changed the name. */
  renamed_at: number | null;
  /** The space-separated IDs of the tournaments that a visitor is admitted to. Null for a member. */
  visitor_of: string | null;
  /** The day of the user's last activity, in days since the Unix epoch. */
  seen_day: number | null;
  /** 1 for a guest who has played, and so is exempt from idle cleanup. */
  kept: Generated<number>;
}

export interface AccountsTable {
  user_id: string;
  password_hash: string;
  recovery_hash: string;
  /** Hash of a moderator-issued, single-use replacement for the recovery code. */
  reset_hash: string | null;
  reset_until: number | null;
  rating: number;
  deviation: number;
  volatility: number;
  rated_matches: number;
  /** The number of distinct rated opponents, counted up to the leaderboard's minimum. */
  opponents: Generated<number>;
  rated_at: number | null;
  /** The time until which the account is listed on the leaderboard. */
  ranked_until: number | null;
}

/** An account keeps its row for a name that a moderator replaced, and can still sign in with that name. */
export interface UsernamesTable {
  /** Equal for visually confusable names. */
  key: string;
  /** Equal for names that differ only in case or Unicode normalization. */
  folded: string;
  /** Null for a former name, which a search must not find. */
  search_words: string | null;
  user_id: string;
}

export interface ModeratorActionsTable {
  seq: Generated<number>;
  id: string;
  type: ModeratorAction['type'];
  /** Null for an action from the CLI. */
  moderator_id: string | null;
  subject_id: string;
  report_id: string | null;
  detail: string | null;
  note: string | null;
  at: number;
}

export interface SessionsTable {
  token_hash: string;
  user_id: string;
  /** Set for an API token. */
  label: string | null;
  created_at: number;
}

export interface MatchesTable {
  /** Creation order, used for pagination. */
  seq: Generated<number>;
  id: string;
  status: Status;
  visibility: Settings['visibility'];
  opponent: Settings['opponent'];
  clock: Settings['clock'];
  rated: number;
  target_vp: MatchOptions['targetVp'];
  reshuffle: MatchOptions['reshuffle'];
  creator_id: string;
  origin: Origin['type'];
  origin_id: string | null;
  /** JSON-encoded `Policy`. */
  policy: string;
  /** A user's id, `bot:<level>`, or null for a free seat. */
  empire_id: string | null;
  rebels_id: string | null;
  seed: string;
  rules_version: number;
  /** See `MatchRecord.restored`. */
  restored: Generated<number>;
  created_at: number;
  finished_at: number | null;
  winner: Side | null;
  reason: Result['reason'] | null;
  /** The version of `snapshot`. A running match may have later entries. */
  version: number;
  /** Lower bound on the next deadline, in site time. Null if the match has none. */
  wake_at: number | null;
  /** JSON-encoded `Snapshot`. */
  snapshot: string;
}

export interface EntryRow {
  match_id: string;
  version: number;
  kind: 'start' | 'move' | 'end' | 'rematch' | 'seat' | 'clock';
  side: Side | null;
  /** JSON-encoded payload. */
  move: string | null;
  move_key: string | null;
  entropy: string | null;
  /** JSON-encoded events, including secrets. */
  events: string;
  /** JSON-encoded patch to the snapshot. Null if the entry rewrote `matches.snapshot`. */
  patch: string | null;
  at: number;
}

export interface EntriesTable extends EntryRow {
  /** In an archived match: this entry and all earlier ones, compressed. The earlier rows are deleted. */
  archive: Uint8Array | null;
}

export interface PresenceTable {
  /** A match id or a user id. */
  place: string;
  role: Side | 'spectator' | 'user';
  node_id: string;
  connections: number;
  /** The site time until which the role counts as present when `connections` is 0. */
  until: number;
  /** The site time at which the current continuous presence began. */
  since: number;
}

export interface JobsTable {
  kind: string;
  key: string;
  /** JSON. */
  payload: string;
  /** Due time, by the wall clock. */
  run_at: number;
  /** Changes when the job is replaced, so that a run of the old revision cannot delete the new one. */
  revision: string;
  attempts: Generated<number>;
  /** Identifies the claim of the node that runs the job. */
  lease: string | null;
  /** Lease expiry, in site time. */
  leased_until: Generated<number>;
}

export interface Tables {
  users: UsersTable;
  sessions: SessionsTable;
  matches: MatchesTable;
  entries: EntriesTable;
  presence: PresenceTable;
  jobs: JobsTable;
  accounts: AccountsTable;
  usernames: UsernamesTable;
  held_names: { name_hash: string; until: number };
  /** `response` is encrypted JSON. */
  saved_responses: { id: string; response: string; expires_at: number };
  /** At most one row. */
  cookie_key: { id: number; secret: string };
  blocks: { user_id: string; blocked_id: string; at: number };
  moderator_actions: ModeratorActionsTable;
  heartbeat: { id: number; beat_at: number; site_time: number };
  /** Each row is a period whose history was lost when a backup was restored. */
  restores: { backup_at: number; restored_at: number };
  nodes: { id: string; seen_at: number };
}
