import type { ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { Icon } from '../../../base/art/Icon.tsx';
import { StarField } from '../../../base/art/StarField.tsx';
import { toSiteUrl } from '../../../base/browser/urls.ts';
import { QrCode } from '../../../base/design/QrCode.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import {
  formatTournamentSettings,
  getTournamentBroadcastPath,
  getTournamentPath,
  isOrganiser,
  useTournament,
  type TournamentState,
} from '../../../features/tournaments/index.ts';
import { useTitle } from '../../../shell/layout/useTitle.ts';
import { formatError, useUser } from '../../../api/index.ts';
import { useWakeLock } from '../../../base/browser/useWakeLock.ts';
import { Bracket } from '../board/Bracket.tsx';
import { Entrants } from '../board/Entrants.tsx';
import { Podium } from '../board/Podium.tsx';
import { Progress } from '../board/Progress.tsx';
import { Standings } from '../board/Standings.tsx';
import { Tables } from '../board/Tables.tsx';
import { LoopbackNote } from '../event/Invitation.tsx';
import { StartButton } from '../event/StartButton.tsx';
import { Unavailable } from '../event/Unavailable.tsx';
import { useRotatingPage } from './useRotatingPage.ts';
import './big-screen.css';

const BRACKET_ROUNDS = 3;
const ROWS_SHOWN = 12;
const TABLES_SHOWN = 15;
const FEW_TABLES = 8;
const ENTRANTS_SHOWN = 24;
/** With at most this many entrants, a larger font fits. */
const LARGE_FONT_MAX_ENTRANTS = 8;

interface SectionProps {
  state: TournamentState;
}

function Lobby({ state: { tournament } }: SectionProps): ReactElement {
  const t = useT();
  const url = toSiteUrl(getTournamentPath(tournament.id));
  const rows = useRotatingPage(tournament.standings, ENTRANTS_SHOWN);
  const organising = isOrganiser(tournament, useUser()?.id);
  return (
    <div className="big-screen__columns">
      <section className="big-screen__invitation">
        <h2>{t('tournament.scan')}</h2>
        <QrCode text={url} label={t('tournament.qr')} />
        <LoopbackNote />
        <p>{url.replace(/^https?:\/\//, '')}</p>
      </section>
      <section>
        <h2>{t('tournament.players', { count: tournament.entrants })}</h2>
        <Entrants rows={rows} />
        {organising && <StartButton tournament={tournament} />}
      </section>
    </div>
  );
}

function Ranking({ state: { tournament } }: SectionProps): ReactElement {
  const t = useT();
  return (
    <section>
      <h2>{t('tournament.standings')}</h2>
      <Standings
        tournament={tournament}
        rows={useRotatingPage(tournament.standings, ROWS_SHOWN)}
        isForAudience
      />
    </section>
  );
}

function Round({ state }: SectionProps): ReactElement {
  const t = useT();
  const { format, round, rounds, pairings } = state.tournament;
  const tables = pairings.filter((pairing) => pairing.round === round);
  const shown = useRotatingPage(tables, TABLES_SHOWN);
  if (format === 'knockout' && rounds - round < BRACKET_ROUNDS) {
    return (
      <section className="big-screen__bracket">
        <h2 className="visually-hidden">{t('tournament.bracket')}</h2>
        <Bracket state={state} depth={BRACKET_ROUNDS} />
      </section>
    );
  }
  return (
    <div className="big-screen__columns">
      <Ranking state={state} />
      <section className={tables.length <= FEW_TABLES ? 'big-screen__few-tables' : undefined}>
        <h2>{t('tournament.tables')}</h2>
        <Tables state={state} pairings={shown} />
      </section>
    </div>
  );
}

/** The projector view. It follows the tournament from registration to the podium without input. */
export default function BigScreenPage(): ReactElement {
  const t = useT();
  const { id = '' } = useParams<{ id: string }>();
  const { state, failureReason } = useTournament(id);
  const isWakeLockRefused = useWakeLock(true);
  useTitle(state?.tournament.name);
  if (!state) return <Unavailable failureReason={failureReason} />;

  const { tournament } = state;
  const { status, format, round, rounds, entrants } = tournament;
  return (
    <main className={`big-screen ${entrants <= LARGE_FONT_MAX_ENTRANTS ? 'big-screen--small-field' : ''}`}>
      <StarField />
      <header className="big-screen__head">
        <Link
          href={getTournamentPath(id)}
          className="button button--quiet button--icon"
          aria-label={t('tournament.back')}
        >
          <Icon name="back" />
        </Link>
        <div className="big-screen__title">
          <h1>
            <bdi>{tournament.name}</bdi>
          </h1>
          {failureReason ? (
            <p role="alert">{formatError(t, failureReason)}</p>
          ) : (
            <p>{formatTournamentSettings(t, tournament)}</p>
          )}
          {isWakeLockRefused && <p role="status">{t('app.wakeLockRefused')}</p>}
        </div>
        <Progress state={state} />
        {status === 'running' && format === 'swiss' && round < rounds && (
          <QrCode text={toSiteUrl(getTournamentPath(id))} label={t('tournament.qr')} />
        )}
        {status === 'running' && !tournament.overTheBoard && (
          <Link
            href={getTournamentBroadcastPath(id)}
            className="button button--quiet button--icon big-screen__full"
            aria-label={t('broadcast.title')}
            title={t('broadcast.title')}
          >
            <Icon name="eye" />
          </Link>
        )}
        {document.fullscreenEnabled && (
          <button
            className="button button--quiet button--icon big-screen__full"
            aria-label={t('tournament.fullScreen')}
            onClick={() => document.documentElement.requestFullscreen().catch(console.warn)}
          >
            <Icon name="screen" />
          </button>
        )}
      </header>
      {status === 'open' && <Lobby state={state} />}
      {status === 'running' && <Round state={state} />}
      {status === 'finished' && (
        <div className="big-screen__columns">
          <Ranking state={state} />
          <Podium tournament={tournament} />
        </div>
      )}
    </main>
  );
}
