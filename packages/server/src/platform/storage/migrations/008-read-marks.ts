import type { Dialect } from '../storage.ts';

export const readMarksMigration = (dialect: Dialect): string[] => [
  `create table read_marks (
    user_id text not null, match_id text not null, result_read integer not null default 0,
    chat_seq bigint not null default 0, ended_at bigint, primary key (user_id, match_id))
    ${dialect === 'sqlite' ? 'without rowid' : ''}`,
];
