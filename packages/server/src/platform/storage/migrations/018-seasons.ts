const ADDED_COLUMNS = {
  tournaments: [
    'over_the_board integer not null default 0',
    'round_minutes integer not null default 30',
    'round_started_at bigint',
    'season_id text',
  ],
  tournament_entrants: ['typed_name text', 'unclaimed integer not null default 0', 'claim_hash text'],
  tournament_pairings: ['first_report text', 'second_report text', 'settled integer not null default 0'],
};

export const createSeasonSteps = (): string[] => [
  ...Object.entries(ADDED_COLUMNS).flatMap(([table, columns]) =>
    columns.map((column) => `alter table ${table} add column ${column}`),
  ),
  `create index tournaments_by_season on tournaments (season_id) where season_id is not null`,
  `create table tournament_organisers (
    tournament_id text not null, organiser_id text not null, primary key (tournament_id, organiser_id))`,
  `create index tournament_organisers_by_user on tournament_organisers (organiser_id)`,
  `create table seasons (
    id text primary key, name text not null, organiser_id text not null, best_count integer,
    created_at bigint not null, finished_at bigint)`,
  `create index seasons_by_organiser on seasons (organiser_id)`,
];
