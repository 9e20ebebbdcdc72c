import { foldUsername, MODERATION_KEPT_DAYS } from '@evr/protocol';
import { sql } from 'kysely';
import { computeLookAlikeKey, computeNameHashes } from '../../unicode/look-alikes.ts';
import type { Database } from '../storage.ts';

const RETENTION_MS = MODERATION_KEPT_DAYS * 24 * 60 * 60_000;

/**
 * Recomputes `usernames.key` with the current confusables table. If two existing names now have the same key, one
 * keeps its old key. Both still sign in, because that uses `folded`.
 */
async function rekeyUsernames(transaction: Database): Promise<void> {
  // A key depends on the name's case, so it needs the spelling, which for a former name is in the action log.
  const { rows } = await sql<{ key: string; folded: string; name: string }>`
    select key, folded, name from usernames join users on users.id = user_id
    union all
    select key, folded, detail from usernames join moderator_actions on subject_id = user_id
    where type = 'rename' and detail is not null`.execute(transaction);
  for (const { key, folded, name } of rows) {
    const newKey = computeLookAlikeKey(name);
    if (newKey === key || foldUsername(name) !== folded) continue;
    await sql`update usernames set key = ${newKey}
      where folded = ${folded} and not exists (select 1 from usernames where key = ${newKey})`.execute(
      transaction,
    );
  }
}

/** `held_names` has only hashes, so the new ones are computed from the names that moderation still stores. */
async function renewHeldNames(transaction: Database): Promise<void> {
  const { rows } = await sql<{ name: string; until: number }>`
    select detail as name, at + ${sql.lit(RETENTION_MS)} as until from moderator_actions
    where type = 'rename' and detail is not null
    union all
    select subject_name, run_at from reports join jobs on kind = 'moderation.forget' and key = subject_id
    where subject_name is not null
    order by until desc`.execute(transaction);
  for (const { name, until } of rows.filter((row) => row.until > Date.now()))
    for (const hash of computeNameHashes(name))
      await sql`insert into held_names (name_hash, until) values (${hash}, ${until})
        on conflict (name_hash) do nothing`.execute(transaction);
}

export const createIdentitySteps = (): (string | typeof rekeyUsernames)[] => [
  `create table saved_responses (id text primary key, response text not null, expires_at bigint not null)`,
  `create index saved_responses_by_expiry on saved_responses (expires_at)`,
  `create table cookie_key (id integer primary key, secret text not null)`,
  rekeyUsernames,
  renewHeldNames,
];
