/**
 * Rate limits for password attempts. No limit is keyed by account alone, because any client could then exhaust it and
 * lock the owner out.
 */
import { foldUsername } from '@evr/protocol';
import type { Limits } from '../../platform/limits/limits.ts';
import { hashToken } from '../../platform/users/user-service.ts';

/** Points charged per attempt while the username's `guessesAtName` rate is exceeded. */
const COST_UNDER_ATTACK = 4;

type PasswordCheck = () => Promise<boolean>;

/**
 * Charges `cost` before `check` runs, so concurrent attempts cannot exceed the limit. Refunds it if `check` succeeds
 * or throws.
 */
async function runRateLimitedCheck(
  limits: Limits,
  key: string,
  cost: number,
  check: PasswordCheck,
): Promise<boolean> {
  await limits.consumePoints('guesses', key, cost);
  const isCorrect = await check().catch(async (error: unknown) => {
    await limits.refundPoints('guesses', key, cost);
    throw error;
  });
  if (isCorrect) await limits.refundPoints('guesses', key, cost);
  return isCorrect;
}

/** Keys the limit by a session token or device key, so other clients cannot exhaust it. */
export const throttleBySecret = (limits: Limits, secret: string, check: PasswordCheck): Promise<boolean> =>
  runRateLimitedCheck(limits, hashToken(secret), 1, check);

export async function throttleByAddress(
  limits: Limits,
  address: string,
  username: string,
  check: PasswordCheck,
): Promise<boolean> {
  // Hashed because users sometimes type a password into the username field, and the key may be stored in Redis.
  const name = hashToken(foldUsername(username));
  await limits.consumePoints('logins', address);
  const cost = (await limits.isRateLimited('guessesAtName', name)) ? COST_UNDER_ATTACK : 1;
  const isCorrect = await runRateLimitedCheck(limits, `${address}:${name}`, cost, check);
  if (isCorrect) await limits.refundPoints('guessesAtName', name);
  return isCorrect;
}
