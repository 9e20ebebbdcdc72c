export const createNoteAndVacationSteps = (): string[] => [
  `create table match_notes (
    user_id text not null, match_id text not null, text text not null, primary key (user_id, match_id))`,
  `create table vacations (
    user_id text not null, starts_at bigint not null, ends_at bigint not null, primary key (user_id, starts_at))`,
];
