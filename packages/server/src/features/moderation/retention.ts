/** Sanctions and open reports outlive account deletion by `MODERATION_KEPT_DAYS`. */
import { MODERATION_KEPT_DAYS } from '@evr/protocol';
import type { JobKind } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { holdName } from '../../platform/users/held-names.ts';
import { findUser, isMuted } from '../../platform/users/user-rows.ts';

export const PURGE_JOB: JobKind<string> = { name: 'moderation.forget' };

export const getRetentionEnd = (): number => Date.now() + MODERATION_KEPT_DAYS * 24 * 60 * 60_000;

/** Deletes the reports about a deleted user. The action log keeps its rows, with `detail` and `note` cleared. */
export async function purgeModerationData(db: Database, id: string): Promise<void> {
  await db.deleteFrom('reports').where('subject_id', '=', id).execute();
  await db
    .updateTable('moderator_actions')
    .set({ detail: null, note: null })
    .where('subject_id', '=', id)
    .execute();
  await db.updateTable('users').set({ muted_until: null }).where('id', '=', id).execute();
}

/** Runs during deletion, before the user's name is erased. */
export async function retainOrPurgeModerationData(
  jobs: Jobs,
  transaction: Database,
  id: string,
): Promise<void> {
  const user = await findUser(transaction, id);
  const openReport = await transaction
    .selectFrom('reports')
    .select('id')
    .where('subject_id', '=', id)
    .where('status', '=', 'open')
    .limit(1)
    .executeTakeFirst();
  if (!user || !(openReport || isMuted(user) || user.renamed_at !== null))
    return purgeModerationData(transaction, id);
  const until = getRetentionEnd();
  const names = await transaction
    .selectFrom('usernames')
    .select('folded')
    .where('user_id', '=', id)
    .execute();
  for (const { folded } of names) await holdName(transaction, folded, until);
  await jobs.add(transaction, PURGE_JOB, id, { key: id, runAt: until });
}
