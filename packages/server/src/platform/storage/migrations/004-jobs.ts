export const jobsMigration = (): string[] => [
  `create table jobs (
    kind text not null, key text not null, payload text not null, run_at bigint not null, revision text not null,
    attempts integer not null default 0, lease text, leased_until bigint not null default 0, primary key (kind, key))`,
  `create index jobs_by_time on jobs (kind, run_at)`,

  `alter table matches add column origin text`,
  `alter table matches add column origin_id text`,
  `alter table matches add column policy text`,
  // With the id in the index, finding the matches that are due reads no match's row, which might be damaged.
  `drop index matches_by_wake`,
  `create index matches_by_wake on matches (wake_at, id) where wake_at is not null`,

  `create index seeks_by_age on seeks (since)`,

  `alter table presence add column since bigint not null default 0`,

  `alter table accounts add column opponents integer not null default 0`,
  `update accounts set opponents = (
    select count(distinct case when empire_id = accounts.user_id then rebels_id else empire_id end)
    from rating_changes join matches on matches.id = match_id where rating_changes.user_id = accounts.user_id)`,
  `update accounts set ranked_until = null where opponents < 3`,
];
