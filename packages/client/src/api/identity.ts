/** Obtains, verifies and ends the session. */
import type { Session } from '@evr/protocol';
import { readPreference, writePreference } from '../base/browser/preferences.ts';
import { getErrorCode } from './errors.ts';
import { sendRequest } from './http.ts';
import { clearSession, getSession, setSession, subscribeToSession, type LostSession } from './session.ts';

/** Set from a sign-out until the server confirms it. Meanwhile the cookie still names the session. */
const SIGN_OUT_PENDING_KEY = 'signOutPending';

const RESTORED_KEY = 'sessionRestored';

/** True if this browser's storage was once erased and its session restored from the cookie. */
export const wasSessionRestored = (): boolean => readPreference(RESTORED_KEY, false);

/** Refetches the user, and clears the session if the server rejects its token. Rejects on any other error. */
export async function refreshUser(reason: LostSession['reason'] = 'signedOut'): Promise<void> {
  const session = getSession();
  if (!session) return;
  const { token } = session;
  try {
    const { user } = await sendRequest('GET /me', {}, { token });
    if (getSession()?.token === token) setSession({ token, user });
  } catch (error) {
    if (getErrorCode(error) !== 'unauthorized') throw error;
    if (getSession()?.token === token)
      clearSession({ name: session.user.name, kind: session.user.kind, reason });
  }
}

/** True from a response with no session until the session next changes, which saves repeating the request. */
let isCookieEmpty = false;
subscribeToSession(() => (isCookieEmpty = false));

async function fetchCookieSession(): Promise<void> {
  const { session } = await sendRequest('POST /logins/restore');
  if (getSession()) return;
  if (session && !readPreference(SIGN_OUT_PENDING_KEY, false)) {
    writePreference(RESTORED_KEY, true);
    return setSession(session);
  }
  if (session) await sendRequest('DELETE /logins/current', {}, { token: session.token });
  writePreference(SIGN_OUT_PENDING_KEY, null);
  isCookieEmpty = true;
}

let pendingRestore: Promise<void> | null = null;

/** If storage has no session, restores it from the server's cookie, or completes a sign-out that was made offline. */
export async function restoreSession(): Promise<void> {
  if (getSession() || isCookieEmpty) return;
  await (pendingRestore ??= fetchCookieSession().finally(() => (pendingRestore = null)));
}

/** Clears the session, also while offline. `restoreSession` then ends it on the server. */
export async function signOutLocally(): Promise<void> {
  const token = getSession()?.token;
  writePreference(SIGN_OUT_PENDING_KEY, true);
  await sendRequest('DELETE /logins/current', {}, { token }).then(
    () => writePreference(SIGN_OUT_PENDING_KEY, null),
    () => undefined,
  );
  clearSession();
}

async function createGuest(body: { name?: string; invite?: string }): Promise<Session> {
  // A new guest would replace the cookie, which may be the only credential of an earlier one.
  await restoreSession();
  const guest = getSession() ?? (await sendRequest('POST /guests', { body }));
  // Another tab may have created a guest meanwhile, and taken a seat with it.
  const session = getSession() ?? guest;
  setSession(session);
  return session;
}

let pendingGuest: Promise<Session> | null = null;

/** Returns the session. If there is none, creates a guest with the fields in `body`. */
export const ensureSession = async (body: { name?: string; invite?: string } = {}): Promise<Session> =>
  getSession() ?? (pendingGuest ??= createGuest(body).finally(() => (pendingGuest = null)));
