/** Guest sessions previously used in this browser. They are stored because the token is a guest's only credential. */
import type { Session } from '@evr/protocol';
import { useQuery } from '@tanstack/react-query';
import { readPreference, usePreference, writePreference } from '../../base/browser/preferences.ts';
import {
  callApi,
  getErrorCode,
  getSession,
  queryClient,
  setSession,
  signOutLocally,
  useUser,
} from '../../api/index.ts';

export const OTHER_GUESTS_KEY = 'otherGuests';

export interface OtherGuest extends Session {
  /** The id of the account into which this guest is still to be merged. */
  adopter?: string;
}

export const NO_GUESTS: readonly OtherGuest[] = [];

const readOtherGuests = (): readonly OtherGuest[] => readPreference(OTHER_GUESTS_KEY, NO_GUESTS);
const excludeGuest = (id: string): OtherGuest[] => readOtherGuests().filter(({ user }) => user.id !== id);

export const removeGuest = (id: string): void => writePreference(OTHER_GUESTS_KEY, excludeGuest(id));
const saveGuest = (guest: OtherGuest): void =>
  writePreference(OTHER_GUESTS_KEY, [...excludeGuest(guest.user.id), guest]);

/**
 * Replaces the current session. A guest is merged only into an account, so that a stranger's device link cannot take
 * its seats.
 */
export function switchSession(session: Session): void {
  const before = getSession();
  if (before?.user.kind === 'guest' && before.user.id !== session.user.id)
    saveGuest({
      ...before,
      adopter: session.user.kind === 'account' && !session.user.isBotAccount ? session.user.id : undefined,
    });
  removeGuest(session.user.id);
  setSession(session);
}

/** Switches to a guest session, after signing out the current account, if any. */
export async function switchToGuest(session: Session): Promise<void> {
  if (getSession()?.user.kind === 'account') await signOutLocally();
  switchSession(session);
}

/** Merges the pending guests into the current account. */
async function adoptGuests(): Promise<null> {
  for (const { adopter, ...guest } of readOtherGuests()) {
    if (!adopter || adopter !== getSession()?.user.id) continue;
    try {
      const { left } = await callApi('POST /me/adoptions', { body: { token: guest.token } });
      if (left.length > 0) saveGuest(guest);
      else removeGuest(guest.user.id);
    } catch (error) {
      if (getErrorCode(error) !== 'notFound') throw error;
      removeGuest(guest.user.id);
    }
  }
  return null;
}

const ADOPTION_QUERY = { queryKey: ['POST /me/adoptions'], queryFn: adoptGuests, retry: false };
const ADOPTION_RETRY_MS = 3_000;

/** Attempts the pending merges now. Never rejects: `useAdoption` retries a failure. */
export const attemptAdoption = (): Promise<void> => queryClient.prefetchQuery(ADOPTION_QUERY);

/** Repeats a pending merge until the server confirms it, also after a reload. */
export function useAdoption(): void {
  const userId = useUser()?.id;
  const [guests] = usePreference(OTHER_GUESTS_KEY, NO_GUESTS);
  const enabled = userId !== undefined && guests.some(({ adopter }) => adopter === userId);
  useQuery({ ...ADOPTION_QUERY, enabled, refetchInterval: ADOPTION_RETRY_MS }, queryClient);
}
