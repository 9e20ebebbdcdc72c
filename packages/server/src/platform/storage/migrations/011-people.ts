import type { Dialect } from '../storage.ts';

const SIDES = ['empire', 'rebels'];

export const peopleMigration = (dialect: Dialect): string[] => [
  // A search walks a range of names, which holds exactly those with one start only in the order of their bytes.
  ...(dialect === 'postgres' ? [`alter table usernames alter column folded type text collate "C"`] : []),
  `create unique index usernames_by_folded on usernames (folded)`,

  `create table friendships (
    user_id text not null, other_id text not null, accepted integer not null, at bigint not null,
    primary key (user_id, other_id))`,
  `create index friendships_by_other on friendships (other_id)`,
  `create table preferences (
    user_id text primary key, hide_presence integer not null default 0, friends_only integer not null default 0,
    language text not null default 'en')`,

  `create index accounts_provisional on accounts (rated_at) where ranked_until is null and rated_at is not null`,
  `create index matches_by_pair on matches (empire_id, rebels_id, status) where status = 'finished'`,
  ...SIDES.flatMap((side) => [
    `create index matches_ended_by_${side} on matches (${side}_id, status, finished_at, seq) where status = 'finished'`,
    `drop index matches_shown_by_${side}`,
    `create index matches_shown_by_${side} on matches (${side}_id, status, visibility, finished_at, seq)
      where status = 'finished' and visibility = 'public'`,
  ]),
];
