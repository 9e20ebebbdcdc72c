import type { Dialect } from '../storage.ts';

const IS_ARCHIVED = `exists (
  select 1 from entries where match_id = new.match_id and version > new.version and archive is not null)`;

/**
 * An entry's key is what refuses a second writer of a version. An archive removes those keys, so triggers refuse
 * in their place: a node that is behind must not be able to add a move to a match that is over.
 */
const GUARDS: Record<Dialect, string[]> = {
  sqlite: [
    `create trigger skip_archived before insert on entries when ${IS_ARCHIVED} begin select raise(ignore); end`,
  ],
  postgres: [
    `create function refuse_archived() returns trigger language plpgsql as $$ begin
      if not ${IS_ARCHIVED} then return new; end if;
      if tg_when = 'BEFORE' then return null; end if;
      raise exception 'The match was archived during this write.';
    end $$`,
    `create trigger skip_archived before insert on entries for each row execute function refuse_archived()`,
    // An insert that waited for the archive's own transaction has passed the first trigger too early.
    `create trigger refuse_archived after insert on entries for each row execute function refuse_archived()`,
  ],
};

export const archivesMigration = (dialect: Dialect): string[] => [
  `alter table entries add column archive ${dialect === 'sqlite' ? 'blob' : 'bytea'}`,
  ...GUARDS[dialect],
  `insert into jobs (kind, key, payload, run_at, revision)
    select 'match.archiveOld', 'all', '0', 0, 'migration' where exists (select 1 from matches)`,
];
