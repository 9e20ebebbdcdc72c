import type { Dialect } from '../storage.ts';

/** Indexes that cover the scans whose length grows with the site, so that those read no table rows. */
export const createLargeSiteSteps = (dialect: Dialect): string[] => [
  `create index chat_by_players on chat (match_id, seq) where side is not null`,
  `create index chat_by_id on chat (id, match_id)`,
  `drop index chat_by_user`,
  `create index chat_by_user on chat (user_id, seq)`,
  `drop index users_by_age`,
  `create index users_by_age on users (created_at, id, name)`,
  `create index usernames_by_words on usernames (folded, search_words, user_id)`,
  `create index users_unranked on users (id, bot, closed_at) where bot = 1 or closed_at is not null`,
  `drop index accounts_by_rank`,
  `create index accounts_by_rank on accounts (rating, user_id, ranked_until) where ranked_until is not null`,
  `drop index accounts_provisional`,
  `create index accounts_provisional on accounts (rating, user_id, rated_at, ranked_until)
    where ranked_until is null and rated_at is not null`,
  // The records of one kind are a range of keys only in byte order.
  ...(dialect === 'postgres' ? [`alter table progress alter column key type text collate "C"`] : []),
];
