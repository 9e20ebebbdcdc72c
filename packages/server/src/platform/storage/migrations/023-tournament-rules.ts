const UNSTARTED_LIMIT_MS = 60 * 24 * 60 * 60_000;
const WALL_TO_SITE_TIME = '(select site_time - beat_at from heartbeat)';

export const createTournamentRuleSteps = (): string[] => [
  `alter table tournaments add column standings_version integer not null default 2`,
  `update tournaments set standings_version = 1 where status in ('finished', 'cancelled')`,
  `alter table tournaments add column planned_rounds integer`,
  // Breaks and expiry change from wall-clock time to site time, and a periodic task replaces their jobs.
  `alter table tournaments add column expires_at bigint not null default 0`,
  `update tournaments set expires_at = coalesce(starts_at, created_at + ${UNSTARTED_LIMIT_MS}) + ${WALL_TO_SITE_TIME}
    where status = 'open'`,
  `update tournaments set next_round_at = next_round_at + ${WALL_TO_SITE_TIME} where next_round_at is not null`,
  `delete from jobs where kind = 'tournament.timer'`,
  `create index tournaments_by_status on tournaments (status)`,
  `create table tournament_notices (
    user_id text not null, tournament_id text not null, type text not null, at bigint not null,
    primary key (user_id, tournament_id))`,
];
