/** Data export and user deletion. Each feature's `UserDataHooks` cover its own tables. */
import { Readable } from 'node:stream';
import type { User } from '@evr/protocol';
import type { Services } from '../feature.ts';
import type { Save } from '../../platform/idempotency.ts';
import type { Deadline } from '../../platform/limits/deadline.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { lockUser } from '../../platform/users/user-rows.ts';
import { serializeExport } from '../../platform/users/export-pages.ts';

type ExportDependencies = Services<'storage' | 'userData' | 'limits' | 'admissionController' | 'reporter'>;

/** Streams all stored data about `user` as JSON, except credential hashes and other users' blocks and reports. */
export function exportUserData(
  { storage: { db }, userData, limits, admissionController, reporter }: ExportDependencies,
  user: User,
  address: string,
  signal: AbortSignal,
): Readable {
  async function* readParts(): AsyncGenerator<Record<string, unknown>> {
    const query = db.selectFrom('users').select('created_at').where('id', '=', user.id);
    const { created_at } = await query.executeTakeFirstOrThrow();
    yield { user: { ...user, createdAt: new Date(created_at).toISOString() } };
    yield* userData.export(db, user.id);
  }

  async function* readChunks(): AsyncGenerator<string> {
    try {
      for await (const chunk of serializeExport(readParts())) {
        yield chunk;
        await admissionController.waitForAdmission(address);
      }
    } catch (error) {
      // The status has been sent. The connection is closed mid-body, so the client cannot take the export as complete.
      if (!signal.aborted) reporter.reportError('export', error);
      throw error;
    }
  }

  const release = limits.acquireExport(address, user.id);
  if (signal.aborted) release();
  signal.addEventListener('abort', release);
  return Readable.from(readChunks(), { objectMode: false });
}

export async function deleteUser(
  { storage, matches, userData, bus }: Services<'storage' | 'matches' | 'userData' | 'bus'>,
  id: string,
  call?: { deadline: Deadline; saveResponse: Save<Record<string, never>> },
): Promise<void> {
  // There may be thousands of matches and rows.
  const runWithoutDeadline = (work: () => Promise<void>): Promise<void> =>
    call ? call.deadline.runWithTimerPaused(work) : work();
  // Resign before the rating is deleted, so that opponents gain their points.
  await runWithoutDeadline(() => matches.withdrawFromAllMatches(id));
  await runInTransaction(storage.db, async (transaction) => {
    await lockUser(transaction, id);
    await userData.run('deactivate', transaction, id);
    await userData.run('erase', transaction, id);
    await call?.saveResponse(transaction, {});
  });
  bus.publish('user', id);
  // A match with this user may have started since the first withdrawal.
  await runWithoutDeadline(async () => {
    await matches.withdrawFromAllMatches(id);
    await userData.eraseAllPages(storage, id);
  });
}
