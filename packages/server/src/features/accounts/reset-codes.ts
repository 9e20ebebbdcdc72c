import type { ResetCode } from '@evr/protocol';
import type { Database } from '../../platform/storage/storage.ts';
import { areSecretsEqual } from '../../platform/users/user-service.ts';
import type { findAccount } from '../../platform/users/usernames.ts';
import { hashRecoveryCode, generateRecoveryCode } from './secrets.ts';

const RESET_CODE_TTL_MS = 24 * 60 * 60_000;

/**
 * Issues a one-time code for a user who lost both password and recovery code. Both stay valid until the code is used.
 */
export async function issueResetCode(transaction: Database, userId: string): Promise<ResetCode> {
  const code = generateRecoveryCode();
  const reset_until = Date.now() + RESET_CODE_TTL_MS;
  await transaction
    .updateTable('accounts')
    .set({ reset_hash: hashRecoveryCode(code), reset_until })
    .where('user_id', '=', userId)
    .execute();
  return { code, expiresAt: new Date(reset_until).toISOString() };
}

export const isValidResetCode = (account: Awaited<ReturnType<typeof findAccount>>, code: string): boolean =>
  areSecretsEqual(hashRecoveryCode(code), account?.reset_hash ?? '') &&
  (account?.reset_until ?? 0) > Date.now();
