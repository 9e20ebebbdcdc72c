/** Moderator actions. Each action and its audit log row are written in one transaction. */
import {
  createUsernameSchema,
  type ActionRequest,
  type ModeratorAction,
  type Page,
  type ResetCode,
  type User,
} from '@evr/protocol';
import type { Selectable, Updateable } from 'kysely';
import { assignUsername } from '../../platform/users/usernames.ts';
import type { Save } from '../../platform/idempotency.ts';
import { generateId } from '../../platform/ids.ts';
import { parseInput } from '../../platform/limits/parse-input.ts';
import type { Deadline } from '../../platform/limits/deadline.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { ModeratorActionsTable, UsersTable } from '../../platform/storage/tables.ts';
import { lookUpSeats } from '../../platform/users/seats.ts';
import { lockUser, createUserNotFoundError, type UserRow } from '../../platform/users/user-rows.ts';
import { getCursorSeq, lookUpSubjects } from './list-helpers.ts';
import type { Services } from '../feature.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { holdName } from '../../platform/users/held-names.ts';
import { issueResetCode } from '../accounts/index.ts';
import { getRetentionEnd } from './retention.ts';

const HOUR_MS = 60 * 60_000;

const createModeratorExemptError = (): ApiError =>
  new ApiError('forbidden', 'A moderator must first be removed from the command line.');

/** Applies `action` to the user's row, and returns the value for `moderator_actions.detail`. */
async function applyAction(
  transaction: Database,
  user: UserRow,
  action: ActionRequest,
): Promise<string | null> {
  const updateUser = (values: Updateable<UsersTable>): Promise<unknown> =>
    transaction.updateTable('users').set(values).where('id', '=', user.id).execute();
  switch (action.type) {
    case 'mute':
      await updateUser({ muted_until: Date.now() + action.hours * HOUR_MS });
      return String(action.hours);
    case 'rename':
      if (user.kind === 'guest') await updateUser({ name: action.name });
      else
        await assignUsername(
          transaction,
          user.id,
          parseInput(createUsernameSchema(user.bot === 1), action.name),
        );
      await updateUser({ renamed_at: Date.now() });
      await holdName(transaction, user.name, getRetentionEnd());
      return user.name;
    case 'unmute':
      await updateUser({ muted_until: null });
      return null;
    case 'close':
    case 'reopen':
      await updateUser({ closed_at: action.type === 'close' ? Date.now() : null });
      return null;
    case 'dismiss':
      return null;
  }
}

async function resolveReport(transaction: Database, id: string, subjectId: string): Promise<void> {
  const { numUpdatedRows } = await transaction
    .updateTable('reports')
    .set({ status: 'resolved' })
    .where('id', '=', id)
    .where('subject_id', '=', subjectId)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw new ApiError('notFound', 'There is no such report about that user.');
}

export async function performAction(
  { storage: { db }, matches, userData, bus }: Services<'storage' | 'matches' | 'userData' | 'bus'>,
  moderator: User,
  action: ActionRequest,
  { deadline, saveResponse }: { deadline: Deadline; saveResponse: Save<ModeratorAction> },
): Promise<ModeratorAction> {
  const { type, user: subject_id, report, note } = action;
  const response = await runInTransaction(db, async (transaction) => {
    const user = await lockUser(transaction, subject_id);
    if (!user || (user.kind === 'deleted' && type !== 'dismiss')) throw createUserNotFoundError();
    if (user.id === moderator.id || (user.moderator === 1 && type !== 'dismiss'))
      throw createModeratorExemptError();
    if (report) await resolveReport(transaction, report, subject_id);
    const detail = await applyAction(transaction, user, action);
    if (type === 'close') await userData.run('deactivate', transaction, subject_id);
    const row = await transaction
      .insertInto('moderator_actions')
      .values({
        id: generateId(),
        type,
        moderator_id: moderator.id,
        subject_id,
        report_id: report,
        detail,
        note,
        at: Date.now(),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    return saveResponse(transaction, await serializeAction(transaction, row));
  });
  bus.publish('user', subject_id);
  if (type === 'close') await deadline.runWithTimerPaused(() => matches.withdrawFromAllMatches(subject_id));
  return response;
}

/** The code grants access to the account, so issuing it is logged and is forbidden for moderators' accounts. */
export function createResetCode(
  db: Database,
  moderator: User,
  subject_id: string,
  saveResponse: Save<ResetCode>,
): Promise<ResetCode> {
  return runInTransaction(db, async (transaction) => {
    const user = await lockUser(transaction, subject_id);
    if (user?.kind !== 'account') throw createUserNotFoundError();
    if (user.moderator === 1) throw createModeratorExemptError();
    await transaction
      .insertInto('moderator_actions')
      .values({ id: generateId(), type: 'reset', moderator_id: moderator.id, subject_id, at: Date.now() })
      .execute();
    return saveResponse(transaction, await issueResetCode(transaction, subject_id));
  });
}

/** Newest first. */
export async function listActions(db: Database, { limit, before }: Page): Promise<ModeratorAction[]> {
  const rows = await db
    .selectFrom('moderator_actions')
    .selectAll()
    .where('seq', '<', await getCursorSeq(db, 'moderator_actions', before))
    .orderBy('seq', 'desc')
    .limit(limit)
    .execute();
  const actions = [];
  for (const row of rows) actions.push(await serializeAction(db, row));
  return actions;
}

async function serializeAction(
  db: Database,
  { id, type, moderator_id, subject_id, detail, note, at }: Selectable<ModeratorActionsTable>,
): Promise<ModeratorAction> {
  const moderator = (await lookUpSeats(db, [moderator_id]))(moderator_id);
  return {
    id,
    type,
    moderator,
    subject: (await lookUpSubjects(db, [subject_id]))(subject_id),
    detail,
    note,
    at: new Date(at).toISOString(),
  };
}

/** Logs the takedown of a tournament named `name`, in the takedown's transaction. */
export async function recordTakedown(
  transaction: Database,
  moderator_id: string,
  subject_id: string,
  name: string,
): Promise<void> {
  // Omitted for a deleted organiser, because no later erasure would remove it.
  const detail = (await lockUser(transaction, subject_id))?.kind === 'deleted' ? null : name;
  await transaction
    .insertInto('moderator_actions')
    .values({ id: generateId(), type: 'takedown', moderator_id, subject_id, detail, at: Date.now() })
    .execute();
}
