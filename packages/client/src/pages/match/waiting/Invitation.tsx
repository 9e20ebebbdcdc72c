import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useSecondMatchWarning } from '../../../shell/layout/useSecondMatchWarning.tsx';
import { Page } from '../../../shell/layout/Page.tsx';
import { getMatchPath, toSiteUrl } from '../../../base/browser/urls.ts';
import { Icon } from '../../../base/art/Icon.tsx';
import { ErrorMessage } from '../../../base/design/ErrorMessage.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { joinMatch } from '../../../features/lobby/index.ts';
import { getSeatName } from '../../../shell/players/seat-name.ts';
import { getSignInPath } from '../../../shell/players/paths.ts';
import { PlayingAs } from '../../../shell/session/PlayingAs.tsx';
import { useUser } from '../../../api/index.ts';
import { useAction } from '../../../shell/session/useAction.ts';
import type { KnownMatch, TimedPresence } from '../network/match-state.ts';
import { Seats } from './Seats.tsx';

interface InvitationProps {
  match: KnownMatch;
  presence: TimedPresence | null;
  offline: boolean;
  /** The visitor has chosen to watch, and not to play. */
  watching: boolean;
  setWatching: (watching: boolean) => void;
  onJoined: () => void;
}

/** The page for an open match's link. Viewing it does not join the match. */
export function Invitation(props: InvitationProps): ReactElement {
  const { match, presence, offline, watching, setWatching, onJoined } = props;
  const t = useT();
  const user = useUser();
  const { run, busy, error } = useAction();
  const { confirmStart, dialog } = useSecondMatchWarning();
  const host = match.seats.empire ? 'empire' : 'rebels';
  const name = getSeatName(t, match.seats[host]);
  const needsAccount = match.settings.rated && user?.kind !== 'account';

  return (
    <Page title={t('invitation.tab', { name })} ownHeading>
      <div className="waiting">
        <div className="waiting__stage">
          <h1>{t('invitation.title', { name })}</h1>
          <Seats match={match} freeLabel={t(watching ? 'lobby.freeSeat' : 'invitation.yourSeat')} />
        </div>
        <div className="panel stack">
          <p>{t(needsAccount ? 'invitation.needsAccount' : 'home.pitch')}</p>
          {needsAccount ? (
            <Link
              href={getSignInPath(getMatchPath(match.id))}
              className="button button--primary button--large"
            >
              {t('invitation.signIn')}
            </Link>
          ) : (
            <button
              className="button button--primary button--large"
              aria-disabled={busy}
              onClick={() =>
                confirmStart(match.settings.clock, () => run(() => joinMatch(match.id).then(onJoined)))
              }
            >
              {t('invitation.join')}
            </button>
          )}
          <ErrorMessage text={offline ? t('match.offline') : error} />
          {presence?.connected[host] === false && (
            <p className="hint">{t('invitation.hostAway', { name })}</p>
          )}
          <div className="actions">
            <button className="button" aria-pressed={watching} onClick={() => setWatching(!watching)}>
              <Icon name={watching ? 'check' : 'eye'} />
              {t('invitation.watch')}
            </button>
            {/* Opens in a new tab, so that the invitation stays open. */}
            <a href={toSiteUrl('/tutorial')} target="_blank" className="button">
              <Icon name="play" />
              {t('invitation.learn')}
            </a>
          </div>
          <p role="status" className={watching ? 'hint' : 'visually-hidden'}>
            {watching && t('invitation.watching')}
          </p>
          <PlayingAs />
        </div>
      </div>
      {dialog}
    </Page>
  );
}
