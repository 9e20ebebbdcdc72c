/** A vacation stops a user's clocks in correspondence matches. All times are site time. */
import { VACATION_DAYS_PER_YEAR, type OperationResponse } from '@evr/protocol';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { DAY_MS } from '../../platform/users/user-rows.ts';

declare module '../../platform/storage/tables.ts' {
  interface Tables {
    vacations: { user_id: string; starts_at: number; ends_at: number };
  }
}

const YEAR_MS = 365 * DAY_MS;

export async function getVacation(
  db: Database,
  userId: string,
  now: number,
): Promise<OperationResponse<'GET /me/vacation'>> {
  const rows = await db
    .selectFrom('vacations')
    .selectAll()
    .where('user_id', '=', userId)
    .where('starts_at', '>', now - YEAR_MS)
    .execute();
  // A day that has begun counts whole.
  const daysUsed = rows.reduce(
    (sum, row) => sum + Math.max(1, Math.ceil((row.ends_at - row.starts_at) / DAY_MS)),
    0,
  );
  const endsAt = Math.max(...rows.map((row) => row.ends_at));
  return {
    endsIn: endsAt > now ? endsAt - now : null,
    daysLeft: Math.max(0, VACATION_DAYS_PER_YEAR - daysUsed),
  };
}

/** The caller must hold the user's row lock. */
export async function startVacation(
  transaction: Database,
  userId: string,
  days: number,
  now: number,
): Promise<void> {
  const { endsIn, daysLeft } = await getVacation(transaction, userId, now);
  if (endsIn !== null) throw new ApiError('illegal', 'You are on vacation already.');
  if (days > daysLeft)
    throw new ApiError('illegal', `days=${days} exceeds your ${daysLeft} remaining vacation days.`);
  const ends_at = now + days * DAY_MS;
  await transaction
    .insertInto('vacations')
    .values({ user_id: userId, starts_at: now, ends_at })
    .onConflict((conflict) => conflict.columns(['user_id', 'starts_at']).doUpdateSet({ ends_at }))
    .execute();
}

/** Returns false if no vacation was under way. */
export async function endVacation(transaction: Database, userId: string, now: number): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable('vacations')
    .set({ ends_at: now })
    .where('user_id', '=', userId)
    .where('ends_at', '>', now)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export const deleteExpiredVacations = (db: Database, now: number): Promise<unknown> =>
  db
    .deleteFrom('vacations')
    .where('starts_at', '<=', now - YEAR_MS)
    .execute();
