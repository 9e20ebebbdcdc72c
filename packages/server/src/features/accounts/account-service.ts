import type {
  ApiToken,
  Login,
  LoginRequest,
  RecoverRequest,
  Registration,
  Session,
  User,
} from '@evr/protocol';
import type { Updateable } from 'kysely';
import type { Save } from '../../platform/idempotency.ts';
import { generateId } from '../../platform/ids.ts';
import type { Services } from '../feature.ts';
import { INITIAL_RATING } from '../ratings/index.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { AccountsTable } from '../../platform/storage/tables.ts';
import { assertMayChooseName, isActive, lockUser, toUser } from '../../platform/users/user-rows.ts';
import {
  createUnauthorizedError,
  hashToken,
  createSession,
  areSecretsEqual,
} from '../../platform/users/user-service.ts';
import { createApiToken, listApiTokens, MAX_API_TOKENS } from './api-tokens.ts';
import { throttleBySecret, throttleByAddress } from './login-throttle.ts';
import { isValidResetCode } from './reset-codes.ts';
import { findAccount, assertNameAvailable, assignUsername } from '../../platform/users/usernames.ts';
import { PasswordHasher, type Requester } from './password-hasher.ts';
import { createDeviceKey, hashRecoveryCode, isDeviceKey, generateRecoveryCode } from './secrets.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { assertStrongPassword } from './weak-passwords.ts';

type CredentialHashes = Pick<AccountsTable, 'user_id' | 'password_hash' | 'recovery_hash'>;

type NewUserColumns = { visitor_of?: string | null; bot?: number };

type AccountCall<Response> = Requester & { saveResponse: Save<Response> };

const createWrongLoginError = (): ApiError =>
  new ApiError('wrongLogin', 'No account has that name and secret.');
const createWrongPasswordError = (): ApiError => new ApiError('wrongPassword', 'That is not your password.');
const createAlreadyRegisteredError = (): ApiError => new ApiError('illegal', 'You have an account already.');

const findCredentialHashes = (db: Database, userId: string): Promise<CredentialHashes | undefined> =>
  db
    .selectFrom('accounts')
    .select(['user_id', 'password_hash', 'recovery_hash'])
    .where('user_id', '=', userId)
    .executeTakeFirst();

const updateAccount = (db: Database, userId: string, values: Updateable<AccountsTable>): Promise<unknown> =>
  db.updateTable('accounts').set(values).where('user_id', '=', userId).execute();

/** Creates an account. If a guest is given, the account keeps that guest's id and matches. */
export async function createAccount(
  transaction: Database,
  guestId: string | undefined,
  name: string,
  secrets: Omit<CredentialHashes, 'user_id'>,
  columns: NewUserColumns = {},
): Promise<User> {
  const id = guestId ?? generateId();
  if (!guestId)
    await transaction
      .insertInto('users')
      .values({ id, name, kind: 'guest', ...columns, created_at: Date.now() })
      .execute();
  const guest = await lockUser(transaction, id);
  if (!isActive(guest)) throw createUnauthorizedError();
  if (guest.kind !== 'guest') throw createAlreadyRegisteredError();
  if (name !== guest.name) assertMayChooseName(guest);
  await assignUsername(transaction, id, name);
  await transaction
    .insertInto('accounts')
    .values({ user_id: id, ...secrets, ...INITIAL_RATING, rated_matches: 0 })
    .execute();
  return toUser({ ...guest, name, kind: 'account' });
}

/** Registration, sign-in, passwords and recovery codes. */
export class AccountService {
  private readonly dependencies: Services<'storage' | 'limits' | 'bus'>;
  private readonly passwords: PasswordHasher;

  constructor(dependencies: Services<'storage' | 'limits' | 'bus'>) {
    this.dependencies = dependencies;
    this.passwords = new PasswordHasher(dependencies.limits);
  }

  /** If `guest` is given, its id and token stay valid, so its seats and open sockets are unaffected. */
  async registerAccount(
    requester: AccountCall<Registration>,
    guest: Session | null,
    username: string,
    password: string,
    columns: NewUserColumns = {},
  ): Promise<Registration> {
    const { storage, bus } = this.dependencies;
    if (guest?.user.kind === 'account') throw createAlreadyRegisteredError();
    assertStrongPassword(password, username);
    await assertNameAvailable(storage.db, username, columns.bot === 1);
    const recoveryCode = generateRecoveryCode();
    const secrets = {
      password_hash: await this.passwords.hashPassword(requester, password),
      recovery_hash: hashRecoveryCode(recoveryCode),
    };
    const registration = await runInTransaction(storage.db, async (transaction) => {
      const user = await createAccount(transaction, guest?.user.id, username, secrets, columns);
      const session = guest ? { token: guest.token, user } : await createSession(transaction, user);
      const device = createDeviceKey(secrets.password_hash);
      return requester.saveResponse(transaction, { ...session, recoveryCode, device });
    });
    bus.publish('user', registration.user.id);
    return registration;
  }

  async signIn(requester: AccountCall<Login>, { username, password, device }: LoginRequest): Promise<Login> {
    const { storage, limits } = this.dependencies;
    const account = await findAccount(storage.db, username);
    const verifyPassword = (): Promise<boolean> =>
      this.passwords.verifyPassword(requester, password, account?.password_hash);
    const isCorrect = await (account && device && isDeviceKey(device, account.password_hash)
      ? throttleBySecret(limits, device, verifyPassword)
      : throttleByAddress(limits, requester.address, username, verifyPassword));
    if (!account || !isCorrect) throw createWrongLoginError();
    const newDevice = createDeviceKey(account.password_hash);
    return this.runIfCredentialsUnchanged(account, createWrongLoginError, async (transaction, user) =>
      requester.saveResponse(transaction, { ...(await createSession(transaction, user)), device: newDevice }),
    );
  }

  /**
   * Accepts the recovery code or a moderator's reset code. Sets a new password, replaces the code, and deletes all
   * other sessions.
   */
  async recoverAccount(
    requester: AccountCall<Registration>,
    { username, recoveryCode: submittedCode, password }: RecoverRequest,
  ): Promise<Registration> {
    const { storage, bus } = this.dependencies;
    const account = await findAccount(storage.db, username);
    const isRecoveryCode = areSecretsEqual(hashRecoveryCode(submittedCode), account?.recovery_hash ?? '');
    const isReset = isValidResetCode(account, submittedCode);
    if (!(isRecoveryCode || isReset) || !account) throw createWrongLoginError();
    assertStrongPassword(password, username);
    const recoveryCode = generateRecoveryCode();
    const password_hash = await this.passwords.hashPassword(requester, password);
    const registration = await this.runIfCredentialsUnchanged(
      account,
      createWrongLoginError,
      async (transaction, user) => {
        await updateAccount(transaction, user.id, {
          password_hash,
          recovery_hash: hashRecoveryCode(recoveryCode),
          reset_hash: null,
        });
        await transaction.deleteFrom('sessions').where('user_id', '=', user.id).execute();
        const session = await createSession(transaction, user);
        const device = createDeviceKey(password_hash);
        return requester.saveResponse(transaction, { ...session, recoveryCode, device });
      },
    );
    bus.publish('user', account.id);
    return registration;
  }

  /** Deletes all other sessions, and returns a new device key. */
  async changePassword(
    requester: AccountCall<{ device: string }>,
    session: Session,
    password: string,
    newPassword: string,
  ): Promise<{ device: string }> {
    const secrets = await this.confirmPassword(requester, session, password);
    assertStrongPassword(newPassword, session.user.name);
    const password_hash = await this.passwords.hashPassword(requester, newPassword);
    const response = { device: createDeviceKey(password_hash) };
    await this.runIfCredentialsUnchanged(secrets, createWrongPasswordError, async (transaction, { id }) => {
      await updateAccount(transaction, id, { password_hash, reset_hash: null });
      await transaction
        .deleteFrom('sessions')
        .where('user_id', '=', id)
        .where('token_hash', '!=', hashToken(session.token))
        .execute();
      await requester.saveResponse(transaction, response);
    });
    this.dependencies.bus.publish('user', session.user.id);
    return response;
  }

  async replaceRecoveryCode(
    requester: AccountCall<{ recoveryCode: string }>,
    session: Session,
    password: string,
  ): Promise<{ recoveryCode: string }> {
    const secrets = await this.confirmPassword(requester, session, password);
    const recoveryCode = generateRecoveryCode();
    return this.runIfCredentialsUnchanged(secrets, createWrongPasswordError, async (transaction, { id }) => {
      await updateAccount(transaction, id, { recovery_hash: hashRecoveryCode(recoveryCode) });
      return requester.saveResponse(transaction, { recoveryCode });
    });
  }

  /** Needs the password, so that a leaked token cannot outlive its revocation by making another. */
  async issueApiToken(
    requester: AccountCall<ApiToken & { token: string }>,
    session: Session,
    { password, label }: { password: string; label: string },
  ): Promise<ApiToken & { token: string }> {
    if (!session.user.isBotAccount) throw new ApiError('forbidden', 'API tokens are for bot accounts.');
    const secrets = await this.confirmPassword(requester, session, password);
    return this.runIfCredentialsUnchanged(secrets, createWrongPasswordError, async (transaction, user) => {
      const { length } = await listApiTokens(transaction, user.id);
      this.dependencies.limits.assertBelowLimit(length, MAX_API_TOKENS, 'API tokens');
      return requester.saveResponse(transaction, await createApiToken(transaction, user, label));
    });
  }

  /** Throws `wrongPassword` (403), because the client treats 401 as an invalid token. */
  async confirmPassword(
    requester: Requester,
    { user, token }: Session,
    password: string,
  ): Promise<CredentialHashes> {
    const secrets = await findCredentialHashes(this.dependencies.storage.db, user.id);
    const verifyPassword = (): Promise<boolean> =>
      this.passwords.verifyPassword(requester, password, secrets?.password_hash);
    if (!(await throttleBySecret(this.dependencies.limits, token, verifyPassword)) || !secrets)
      throw createWrongPasswordError();
    return secrets;
  }

  /** Runs `operation` in a transaction, unless the stored hashes changed while the password was being hashed. */
  private runIfCredentialsUnchanged<T>(
    verifiedHashes: CredentialHashes,
    createError: () => ApiError,
    operation: (transaction: Database, user: User) => Promise<T>,
  ): Promise<T> {
    return runInTransaction(this.dependencies.storage.db, async (transaction) => {
      const row = await lockUser(transaction, verifiedHashes.user_id);
      const currentHashes = await findCredentialHashes(transaction, verifiedHashes.user_id);
      if (
        currentHashes?.password_hash !== verifiedHashes.password_hash ||
        currentHashes.recovery_hash !== verifiedHashes.recovery_hash
      )
        throw createError();
      if (!isActive(row)) throw new ApiError('closed', 'A moderator has closed this account.');
      return operation(transaction, toUser(row));
    });
  }
}
