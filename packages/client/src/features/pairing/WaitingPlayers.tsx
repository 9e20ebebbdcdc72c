import { DEFAULT_OPTIONS } from '@evr/game';
import type { ListedSearch, LobbyRow } from '@evr/protocol';
import { useLayoutEffect, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useConnection, useUser } from '../../api/index.ts';
import { suspendPointerEvents } from '../../base/browser/tap-guard.ts';
import { getMatchPath } from '../../base/browser/urls.ts';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useGoToMatch } from '../../shell/inbox/useGoToMatch.ts';
import { useSecondMatchWarning } from '../../shell/layout/useSecondMatchWarning.tsx';
import { getSignInPath } from '../../shell/players/paths.ts';
import { useUnreachable } from '../../shell/players/useUnreachable.ts';
import { useAction } from '../../shell/session/useAction.ts';
import {
  joinMatch,
  listPlayers,
  LobbyList,
  usePagedRows,
  type LobbyItem,
  type LobbyState,
} from '../lobby/index.ts';
import { startSearch } from './search.ts';

/** The list scrolls beyond this many rows, so that more of them do not move the page. */
const MAX_VISIBLE_ROWS = 5;

interface Offer extends Omit<LobbyItem, 'renderControl'> {
  /** The page to which a guest is sent if the offer is rated. */
  guestPath: string;
  /** Resolves with the id of the match, or null if the other user has stopped searching. */
  takeOffer: () => Promise<string | null>;
}

const toSearchOffer = ({ user, ...terms }: ListedSearch): Offer => ({
  id: `search:${user.id}`,
  settings: { ...DEFAULT_OPTIONS, ...terms },
  players: [{ seat: user }],
  guestPath: getSignInPath('/'),
  takeOffer: async () => (await startSearch({ ...terms, opponent: user.id ?? undefined })).match,
});

const toSeatOffer = (match: LobbyRow): Offer => ({
  ...match,
  players: listPlayers(match),
  guestPath: getMatchPath(match.id),
  takeOffer: async () => (await joinMatch(match.id)).id,
});

const getOwnerId = ({ players }: Offer): string => players[0]?.seat.id ?? '';

/** The searches and open seats of other users, each of which one click takes. Renders nothing if there are none. */
export function WaitingPlayers({ lobby }: { lobby: LobbyState | null }): ReactNode {
  const t = useT();
  const user = useUser();
  const goToMatch = useGoToMatch();
  const isOffline = useConnection() === 'offline';
  const { run, error } = useAction();
  const { confirmStart, dialog } = useSecondMatchWarning();
  const { rows, showMore } = usePagedRows('open', lobby?.open ?? []);
  const allOffers = [...(lobby?.searches ?? []).map(toSearchOffer), ...rows.map(toSeatOffer)];
  const offers = isOffline ? [] : allOffers.filter((offer) => getOwnerId(offer) !== user?.id);
  const unreachable = useUnreachable(offers.map(getOwnerId));

  // A change in the row count shifts the buttons below the list.
  const rowCount = Math.min(offers.length, MAX_VISIBLE_ROWS);
  useLayoutEffect(() => {
    if (rowCount === 0) return;
    const guardPage = (): void => suspendPointerEvents(document.querySelector('main'));
    guardPage();
    return guardPage;
  }, [rowCount]);

  function renderControl(offer: Offer, describedBy: string): ReactNode {
    const { clock, rated } = offer.settings;
    if (unreachable.includes(getOwnerId(offer)))
      return <span className="hint">{t('lobby.unavailable')}</span>;
    if (rated && user?.kind !== 'account')
      return (
        <Link href={offer.guestPath} className="button" aria-describedby={describedBy}>
          {t('account.signIn')}
        </Link>
      );
    return (
      <button
        className="button button--primary"
        aria-describedby={describedBy}
        onClick={() => confirmStart(clock, () => run(() => offer.takeOffer().then(goToMatch)))}
      >
        {t('lobby.join')}
      </button>
    );
  }

  const items = offers.map((offer) => ({
    ...offer,
    renderControl: (id: string) => renderControl(offer, id),
  }));
  return (
    <>
      {dialog}
      <ErrorMessage text={error} />
      {items.length > 0 && <LobbyList title={t('lobby.open')} items={items} onShowMore={showMore} />}
    </>
  );
}
