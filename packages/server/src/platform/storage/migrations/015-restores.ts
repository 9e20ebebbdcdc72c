export const createRestoreSteps = (): string[] => [
  `alter table matches add column restored integer not null default 0`,
  `create table restores (restored_at bigint primary key, backup_at bigint not null)`,
];
