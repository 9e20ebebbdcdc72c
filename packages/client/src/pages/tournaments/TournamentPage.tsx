import type { Tournament } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import {
  formatTournamentSettings,
  getSeasonPath,
  isOrganiser,
  useTournament,
} from '../../features/tournaments/index.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { PlayerName } from '../../shell/players/PlayerName.tsx';
import { formatError, useUser } from '../../api/index.ts';
import { Entrants } from './board/Entrants.tsx';
import { Podium } from './board/Podium.tsx';
import { Progress } from './board/Progress.tsx';
import { Standings } from './board/Standings.tsx';
import { ClaimDialog } from './event/Claims.tsx';
import { Corrections } from './event/Corrections.tsx';
import { Invitation } from './event/Invitation.tsx';
import { OrganiserPanel } from './event/OrganiserPanel.tsx';
import { EntrantPanel } from './event/EntrantPanel.tsx';
import { Rounds } from './event/Rounds.tsx';
import { TakeDown } from './event/TakeDown.tsx';
import { Toolbar } from './event/Toolbar.tsx';
import { TournamentChat } from './event/TournamentChat.tsx';
import { Unavailable } from './event/Unavailable.tsx';
import './tournament.css';

function Players({ tournament }: { tournament: Tournament }): ReactElement {
  const t = useT();
  if (tournament.round === 0) {
    return (
      <section className="panel stack">
        <h2 aria-live="polite">{t('tournament.players', { count: tournament.entrants })}</h2>
        <Entrants rows={tournament.standings} />
      </section>
    );
  }
  return (
    <section className="panel stack">
      <h2>{t('tournament.standings')}</h2>
      <Standings tournament={tournament} />
      {tournament.format !== 'knockout' && (
        <p className="hint">{t('tournament.tieBreaks', { format: tournament.format })}</p>
      )}
    </section>
  );
}

export default function TournamentPage(): ReactElement {
  const t = useT();
  const { id = '' } = useParams<{ id: string }>();
  const { state, failureReason } = useTournament(id);
  const user = useUser();
  if (!state) return <Unavailable failureReason={failureReason} />;

  const { tournament } = state;
  const { name, status, round, organiser, coOrganisers, season, seasonName } = tournament;
  const props = { tournament };
  const organising = isOrganiser(tournament, user?.id) && status !== 'cancelled';
  const invitation = status === 'open' && (
    <section className="panel stack">
      <h2>{t('tournament.invite')}</h2>
      <Invitation tournament={tournament} />
    </section>
  );
  return (
    <Page title={name} ownHeading>
      <header className="tournament-head">
        <Progress state={state} />
        <h1 className="page__title">
          <bdi>{name}</bdi>
        </h1>
        <p className="hint">{formatTournamentSettings(t, tournament)}</p>
        <p className="hint tournament-head__organiser">
          {t('tournament.organiser')}:{' '}
          {[organiser, ...coOrganisers].map((seat) => (
            <PlayerName key={seat.id} seat={seat} />
          ))}
        </p>
        {season && (
          <p className="hint">
            {t('season.title')}:{' '}
            <Link href={getSeasonPath(season)}>
              <bdi>{seasonName}</bdi>
            </Link>
          </p>
        )}
      </header>
      <ErrorMessage text={failureReason ? formatError(t, failureReason) : null} />
      <ClaimDialog {...props} />
      <div className="tournament-columns">
        <div>
          {status === 'finished' && <Podium tournament={tournament} />}
          {organising && invitation}
          {organising && <OrganiserPanel {...props} />}
          <EntrantPanel {...props} />
          {status === 'finished' && <Players tournament={tournament} />}
          {round > 0 && <Rounds state={state} />}
          {status !== 'finished' && <Players tournament={tournament} />}
          <Corrections tournament={tournament} />
        </div>
        <div>
          <Toolbar tournament={tournament} />
          {!organising && invitation}
          <TournamentChat tournament={tournament} lastLine={state.lastChatLine} />
          {user?.moderator && <TakeDown {...props} />}
        </div>
      </div>
    </Page>
  );
}
