/** The current session, stored in localStorage and shared by all tabs. */
import type { Session, User } from '@evr/protocol';
import {
  subscribeToPreference,
  readPreference,
  usePreference,
  writePreference,
} from '../base/browser/preferences.ts';

const KEY = 'session';
const LOST_KEY = 'lostSession';

const validateSession = (stored: Session | null): Session | null =>
  typeof stored?.token === 'string' && typeof stored.user?.name === 'string' ? stored : null;

export const getSession = (): Session | null => validateSession(readPreference<Session | null>(KEY, null));

export function setSession({ token, user }: Session): void {
  if (JSON.stringify(getSession()) !== JSON.stringify({ token, user })) writePreference(KEY, { token, user });
  if (user.kind === 'account') dismissLostSession();
}

/** A session that ended without a sign-out in this browser. */
export interface LostSession {
  name: string;
  kind: User['kind'];
  reason: 'signedOut' | 'closed';
}

export function clearSession(lost: LostSession | null = null): void {
  writePreference(LOST_KEY, lost);
  writePreference(KEY, null);
}

export const useLostSession = (): LostSession | null => usePreference<LostSession | null>(LOST_KEY, null)[0];

export const dismissLostSession = (): void => writePreference(LOST_KEY, null);

export const subscribeToSession = (listener: () => void): (() => void) =>
  subscribeToPreference(KEY, listener);

/** Null until the visitor's first action that requires a user. */
export function useUser(): User | null {
  return validateSession(usePreference<Session | null>(KEY, null)[0])?.user ?? null;
}
