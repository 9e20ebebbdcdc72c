/** Starts, stops and resumes the search for an opponent. Its current state is `seek` in the inbox. */
import { isCorrespondence, type Inbox, type OperationInput, type Pairing } from '@evr/protocol';
import { useEffect } from 'react';
import { callApi, isTransientError, useConnection, useUser } from '../../api/index.ts';
import { expectMatch } from '../../shell/inbox/auto-navigation.ts';
import { useInboxQuery } from '../../shell/inbox/state.ts';

/** The server deletes a search after this absence. One that ended sooner was stopped elsewhere. */
const MIN_OUTAGE_MS = 5_000;
/** After a longer outage, the player may no longer be at the device. */
const MAX_OUTAGE_MS = 5 * 60_000;

type SearchTerms = NonNullable<OperationInput<'POST /pairing'>['body']>;

/** The last inbox that had a search. */
let lastSeen: { userId: string; inbox: Inbox; at: number; wasInterrupted: boolean } | null = null;
let isStopRequested = false;
let lastRequest: Promise<unknown> = Promise.resolve();

/** Requests are serialized, so that a stop cannot overtake a start. */
function enqueueRequest(send: () => Promise<Pairing>): Promise<Pairing> {
  const response = lastRequest.then(send);
  lastRequest = response.catch(() => undefined);
  return response;
}

export function startSearch(body: SearchTerms): Promise<Pairing> {
  isStopRequested = false;
  expectMatch('pairing');
  return enqueueRequest(() => callApi('POST /pairing', { body }, { guest: true }));
}

export function stopSearch(): Promise<Pairing> {
  isStopRequested = true;
  return enqueueRequest(() => callApi('DELETE /pairing'));
}

const hasNewMatch = (before: Inbox, now: Inbox): boolean =>
  now.matches.some(
    ({ id, status, settings }) =>
      status !== 'open' &&
      !isCorrespondence(settings.clock) &&
      !before.matches.some((known) => known.id === id && known.status !== 'open'),
  );

/** Restarts a search that the server deleted while this page could not reach it, regardless of who started it. */
export function useSearchResumption(): void {
  const userId = useUser()?.id;
  const { data: inbox, failureCount } = useInboxQuery();
  const isOffline = useConnection(userId !== undefined) === 'offline' || failureCount > 0;

  useEffect(() => {
    const before = lastSeen;
    if (!userId || !inbox) return;
    if (inbox.seek) {
      const isNewResponse = inbox !== before?.inbox;
      if (isNewResponse) lastSeen = { userId, inbox, at: Date.now(), wasInterrupted: isOffline };
      else before.wasInterrupted ||= isOffline;
      return;
    }
    const wasStopped = isStopRequested;
    [lastSeen, isStopRequested] = [null, false];
    if (wasStopped || !before?.inbox.seek || !before.wasInterrupted || before.userId !== userId) return;
    const outageMs = Date.now() - before.at;
    if (outageMs < MIN_OUTAGE_MS || outageMs > MAX_OUTAGE_MS || hasNewMatch(before.inbox, inbox)) return;
    const { waited: _waited, delay: _delay, ...terms } = before.inbox.seek;
    startSearch(terms).catch((error: unknown) => {
      // The next inbox response then causes another attempt.
      if (isTransientError(error)) lastSeen ??= before;
    });
  }, [userId, inbox, isOffline]);
}
