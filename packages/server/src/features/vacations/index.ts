import { SIDES } from '@evr/game';
import { CORRESPONDENCE_CLOCKS, isCorrespondence, VACATION_DAYS_PER_YEAR } from '@evr/protocol';
import { recheckSeats } from '../../match/absent-player-monitor.ts';
import { defineMatchSubscription } from '../../match/events.ts';
import * as MatchRepository from '../../match/repository/index.ts';
import { defineJobHandler, type JobKind } from '../../platform/jobs/job.ts';
import { defineRoute } from '../../platform/route.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { transferRows } from '../../platform/users/transfer-rows.ts';
import { lockUser } from '../../platform/users/user-rows.ts';
import type { Feature, Services } from '../feature.ts';
import { deleteExpiredVacations, endVacation, getVacation, startVacation } from './vacations.ts';

/** Applies a user's vacation, or its end, to their running matches. */
const APPLY_JOB: JobKind<string> = { name: 'vacations.apply' };

type Dependencies = Services<'storage' | 'heartbeat' | 'jobs' | 'matches' | 'bus'>;

/** A limited number of days on which a player's correspondence clocks do not run. */
export function createVacationsFeature({
  storage: { db },
  heartbeat,
  jobs,
  matches,
  bus,
}: Dependencies): Feature {
  const getNow = (): number => Math.floor(heartbeat.now());
  const enqueueApplyJob = (transaction: Database, userId: string): Promise<void> =>
    jobs.add(transaction, APPLY_JOB, userId, { key: userId });

  async function applyToMatch(matchId: string, userId: string): Promise<void> {
    const now = getNow();
    const { endsIn } = await getVacation(db, userId, now);
    await matches.pauseClock(matchId, userId, endsIn === null ? null : now + endsIn);
  }

  async function applyToAllMatches(userId: string): Promise<void> {
    const rows = await MatchRepository.selectMatchIds(db, userId, ['running'])
      .where('clock', 'in', CORRESPONDENCE_CLOCKS)
      .execute();
    const results = await Promise.allSettled(rows.map(({ id }) => applyToMatch(id, userId)));
    // This reschedules the low-time warnings.
    await recheckSeats(jobs, db, userId);
    bus.publish('notice', userId, { type: 'inbox' });
    // A failing match must not keep the others from being paused, so the job fails last.
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  return {
    name: 'vacations',
    routes: [
      defineRoute('GET /me/vacation', ({ user }) => getVacation(db, user.id, getNow())),
      defineRoute('POST /me/vacation', ({ user: { id }, body, saveResponse }) =>
        runInTransaction(db, async (transaction) => {
          await lockUser(transaction, id);
          const now = getNow();
          await startVacation(transaction, id, body.days, now);
          await enqueueApplyJob(transaction, id);
          return saveResponse(transaction, await getVacation(transaction, id, now));
        }),
      ),
      defineRoute('DELETE /me/vacation', ({ user: { id } }) =>
        runInTransaction(db, async (transaction) => {
          if (await endVacation(transaction, id, getNow())) await enqueueApplyJob(transaction, id);
          return getVacation(transaction, id, getNow());
        }),
      ),
    ],
    jobs: [defineJobHandler(APPLY_JOB, applyToAllMatches)],
    matchJobs: [
      defineMatchSubscription('matchStarted', {
        name: 'vacations.matchStarted',
        filter: ({ settings }) => isCorrespondence(settings.clock),
        async handle({ id, seats }) {
          for (const userId of SIDES.flatMap((side) => seats[side]?.id ?? [])) await applyToMatch(id, userId);
        },
      }),
    ],
    periodicTasks: [[3_600, () => deleteExpiredVacations(db, getNow())]],
    userData: {
      export: async (database, id) => ({ vacation: await getVacation(database, id, getNow()) }),
      // The guest's vacation goes on only within the account's allowance, so that new guests give no extra days.
      async merge(transaction, merge) {
        const { guestId, accountId } = merge;
        const now = getNow();
        const [guest, account] = [
          await getVacation(transaction, guestId, now),
          await getVacation(transaction, accountId, now),
        ];
        if (guest.daysLeft + account.daysLeft < VACATION_DAYS_PER_YEAR)
          await endVacation(transaction, guestId, now);
        await transferRows(transaction, merge, 'vacations', 'starts_at');
        if (guest.endsIn !== null || account.endsIn !== null) await enqueueApplyJob(transaction, accountId);
      },
      erase: (transaction, id) => transaction.deleteFrom('vacations').where('user_id', '=', id).execute(),
    },
  };
}
