export const progressMigration = (): string[] => [
  `create table progress (
    user_id text not null references users (id), key text not null, seq integer not null, at bigint not null,
    bytes integer not null, data text not null, primary key (user_id, key))`,
  // With the size in the index, an account's totals read none of its records.
  `create index progress_in_order on progress (user_id, seq, bytes)`,
];
