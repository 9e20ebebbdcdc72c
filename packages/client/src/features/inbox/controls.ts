/** What a player can do with each kind of entry. */
import type { InboxItem } from '@evr/protocol';
import { getMatchPath } from '../../base/browser/urls.ts';
import type { TextKey } from '../../base/i18n/useT.ts';
import { expectChallengeMatch, expectMatch } from '../../shell/inbox/auto-navigation.ts';
import type { Entry } from '../../shell/inbox/entries.ts';
import { markRead } from '../../shell/inbox/state.ts';
import { callApi } from '../../api/index.ts';
import { stopSearch } from '../pairing/index.ts';

export interface Command {
  label: TextKey;
  run: () => Promise<unknown>;
}

export interface Controls {
  /** A link to the entry's page. */
  open?: { label: TextKey; href: string };
  accept?: Command;
  decline?: Command;
  /** Removes the entry from the inbox. */
  remove?: Command;
}

/** An item names its request as data, so its path cannot be checked against the contracts. */
const sendItemRequest = ({ method, path }: NonNullable<InboxItem['accept']>): Promise<unknown> =>
  callApi(`${method} /${path}` as 'DELETE /pairing');

function getItemControls({ page, accept, decline }: InboxItem): Controls {
  return {
    open: page && !accept ? { label: 'lobby.view', href: page } : undefined,
    accept: accept && { label: 'pairing.accept', run: () => sendItemRequest(accept) },
    [accept ? 'decline' : 'remove']: decline && {
      label: accept ? 'ending.decline' : 'inbox.dismiss',
      run: () => sendItemRequest(decline),
    },
  };
}

/** `goToMatch` receives the id of an accepted match. If the response is lost, the next inbox fetch finds the match. */
export function getEntryControls(entry: Entry, goToMatch: (matchId: string | null) => void): Controls {
  if ('item' in entry) return getItemControls(entry.item);
  if ('seek' in entry) return { remove: { label: 'pairing.stop', run: stopSearch } };
  if ('challenge' in entry) {
    const params = { id: entry.challenge.id };
    const run = (): Promise<unknown> => callApi('DELETE /challenges/:id', { params });
    if (entry.kind !== 'challenge')
      return { remove: { label: entry.kind === 'declined' ? 'inbox.dismiss' : 'pairing.withdraw', run } };
    const accept = async (): Promise<void> => {
      expectChallengeMatch(entry.challenge);
      goToMatch((await callApi('POST /challenges/:id/accept', { params })).match);
    };
    return { accept: { label: 'pairing.accept', run: accept }, decline: { label: 'ending.decline', run } };
  }

  const { id, yourTurn } = entry.match;
  const params = { id };
  const href = getMatchPath(id);
  const cancelRematchOffer = (): Promise<unknown> => callApi('DELETE /matches/:id/rematch', { params });
  const markResultRead = (): Promise<unknown> => markRead({ matches: [id], chat: false });
  switch (entry.kind) {
    case 'rematch': {
      const accept = async (): Promise<void> => {
        expectMatch('rematch');
        markResultRead().catch(() => undefined);
        goToMatch((await callApi('POST /matches/:id/rematch', { params })).rematch.next);
      };
      return {
        accept: { label: 'pairing.accept', run: accept },
        decline: { label: 'ending.decline', run: () => markResultRead().then(cancelRematchOffer) },
      };
    }
    case 'ownRematch':
      return { remove: { label: 'ending.withdraw', run: cancelRematchOffer } };
    case 'open':
      return {
        open: { label: 'lobby.invite', href },
        // Abort instead of resigning: if an opponent has just joined, it must not count as a loss.
        remove: { label: 'waiting.cancel', run: () => callApi('POST /matches/:id/abort', { params }) },
      };
    case 'result':
    case 'chat':
      return {
        open: { label: 'lobby.view', href },
        remove: { label: 'inbox.markRead', run: () => markRead({ matches: [id] }) },
      };
    default:
      return { open: { label: yourTurn || entry.kind === 'live' ? 'pairing.open' : 'lobby.view', href } };
  }
}
