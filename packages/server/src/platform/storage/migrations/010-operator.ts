const DAY_MS = 24 * 60 * 60_000;

export const operatorMigration = (): string[] => [
  `alter table users add column renamed_at bigint`,
  `update users set renamed_at = (select max(at) from moderator_actions where subject_id = users.id and type = 'rename')
    where id in (select subject_id from moderator_actions where type = 'rename')`,
  // Nothing tells when today's users were last here, so their time as idle guests begins now.
  `alter table users add column seen_day integer`,
  `update users set seen_day = ${Math.floor(Date.now() / DAY_MS) - 1}`,
  `alter table users add column kept integer not null default 0`,
  `create index users_by_age on users (created_at, id)`,
  `create index users_idle on users (created_at) where kind = 'guest' and kept = 0`,
  `create table held_names (name_hash text primary key, until bigint not null)`,

  `alter table accounts add column reset_hash text`,
  `alter table accounts add column reset_until bigint`,

  `alter table reports add column subject_name text`,
  `alter table reports add column subject_lines text`,

  `create table announcement (id integer primary key, text text not null, at bigint not null)`,
  `create table daily_counts (day integer not null, name text not null, count integer not null, primary key (day, name))`,
  `insert into daily_counts select created_at / ${DAY_MS}, 'matches', count(*) from matches
    where empire_id is not null and rebels_id is not null group by created_at / ${DAY_MS}`,
];
