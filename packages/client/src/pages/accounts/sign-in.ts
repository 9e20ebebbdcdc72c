import { normalizeUsername, type Login, type Registration, type User } from '@evr/protocol';
import { readPreference, writePreference } from '../../base/browser/preferences.ts';
import { attemptAdoption, switchSession } from '../../features/devices/index.ts';
import { eraseSavedMatches } from '../../features/device-matches/index.ts';
import { eraseProgress, getOwner } from '../../features/progress/index.ts';
import {
  callApi,
  clearSession,
  getErrorCode,
  getSession,
  sendRequest,
  signOutLocally,
} from '../../api/index.ts';
import { getUnsavedCode, setUnsavedCode } from '../../shell/session/unsaved-code.ts';

/** The device token persists after sign-out: it exempts the owner from the rate limit on failed logins. */
const DEVICE_KEY = 'device';

/** Password hashing is queued on the server, and can take minutes when many users register at once. */
const PASSWORD_OPTIONS = { timeoutMs: 180_000 };

function getGuestToken(): string | undefined {
  const session = getSession();
  return session?.user.kind === 'guest' ? session.token : undefined;
}

async function applyLogin<Response extends Login>(response: Response): Promise<Response> {
  writePreference(DEVICE_KEY, response.device);
  switchSession(response);
  await attemptAdoption();
  return response;
}

const isResponseLost = (error: unknown): boolean => ['offline', 'unavailable'].includes(getErrorCode(error));

/** Sends a request that replaces the recovery code. If no response arrives, the account page offers to create another. */
async function requestRecoveryCode<Response extends { recoveryCode: string; user?: User }>(
  name: string,
  request: () => Promise<Response>,
): Promise<Response> {
  const before = getUnsavedCode();
  setUnsavedCode({ name: normalizeUsername(name) });
  try {
    const response = await request();
    setUnsavedCode({ name: response.user?.name ?? name, code: response.recoveryCode });
    return response;
  } catch (error) {
    if (!isResponseLost(error)) setUnsavedCode(before);
    throw error;
  }
}

export const replaceRecoveryCode = (name: string, password: string): Promise<unknown> =>
  requestRecoveryCode(name, () =>
    callApi('POST /me/recovery-code', { body: { password } }, PASSWORD_OPTIONS),
  );

/**
 * Registers or recovers with `request`. A reload discards the idempotency key of an attempt that got no response. If
 * that attempt succeeded, `request` is rejected, but `password` is already valid for signing in.
 */
async function enterWithNewPassword(
  username: string,
  password: string,
  request: () => Promise<Registration>,
): Promise<void> {
  const isRepeat = getUnsavedCode()?.name === normalizeUsername(username);
  try {
    await applyLogin(await requestRecoveryCode(username, request));
  } catch (error) {
    if (!isRepeat || !['taken', 'illegal', 'wrongLogin'].includes(getErrorCode(error))) throw error;
    const { user } = await signIn(username, password).catch(() => Promise.reject(error));
    await replaceRecoveryCode(user.name, password);
  }
}

export const registerAccount = (username: string, password: string): Promise<void> =>
  enterWithNewPassword(username, password, () =>
    callApi('POST /accounts', { body: { username, password } }, PASSWORD_OPTIONS),
  );

export const signIn = (username: string, password: string): Promise<Login> =>
  callApi(
    'POST /logins',
    { body: { username, password, device: readPreference(DEVICE_KEY, ''), guestToken: getGuestToken() } },
    PASSWORD_OPTIONS,
  ).then(applyLogin);

export const recoverAccount = (username: string, recoveryCode: string, password: string): Promise<void> =>
  enterWithNewPassword(username, password, () =>
    callApi(
      'POST /recoveries',
      { body: { username, recoveryCode, password, guestToken: getGuestToken() } },
      PASSWORD_OPTIONS,
    ),
  );

export async function changePassword(password: string, newPassword: string): Promise<void> {
  const { device } = await callApi(
    'POST /me/password',
    { body: { password, newPassword } },
    PASSWORD_OPTIONS,
  );
  writePreference(DEVICE_KEY, device);
}

export async function signOut(scope: 'here' | 'everywhere'): Promise<void> {
  if (scope === 'here') await signOutLocally();
  else {
    await sendRequest('DELETE /logins', {}, { token: getSession()?.token }).catch((error: unknown) => {
      if (getErrorCode(error) !== 'unauthorized') throw error;
    });
    clearSession();
  }
  setUnsavedCode(null);
}

export async function deleteCurrentUser(password?: string): Promise<void> {
  const { token, user } = getSession() ?? {};
  await sendRequest('POST /me/deletion', { body: { password } }, { ...PASSWORD_OPTIONS, token });
  writePreference(DEVICE_KEY, null);
  setUnsavedCode(null);
  // Erased while the session exists, because a visitor's leftover progress would be uploaded for a new guest.
  if (user) await eraseProgress(user);
  eraseSavedMatches(getOwner(user));
  clearSession();
}
