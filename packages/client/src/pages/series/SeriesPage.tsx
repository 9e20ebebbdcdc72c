import { SIDES } from '@evr/game';
import type { MatchSummary, Series } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';
import { callApi, getErrorCode, useUser } from '../../api/index.ts';
import { SideMark } from '../../base/art/SideMark.tsx';
import { getMatchPath } from '../../base/browser/urls.ts';
import { ShareLink } from '../../base/design/ShareLink.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { formatSettings } from '../../features/lobby/index.ts';
import { getSeriesPath, SeriesBreak, SeriesScore, useSeries } from '../../features/series/index.ts';
import { useSharedUrl } from '../../features/sharing/index.ts';
import { getTournamentPath } from '../../features/tournaments/index.ts';
import { Confirm } from '../../shell/forms/Confirm.tsx';
import { NotFoundPage } from '../../shell/layout/NotFoundPage.tsx';
import { Page } from '../../shell/layout/Page.tsx';
import { PlayerName } from '../../shell/players/PlayerName.tsx';
import { getSeatName } from '../../shell/players/seat-name.ts';
import { useAction } from '../../shell/session/useAction.ts';
import './series-page.css';

function SeriesMatchRow({ match, number }: { match: MatchSummary; number: number }): ReactElement {
  const t = useT();
  const { id, seats, result } = match;
  const outcome = !result ? 'none' : result.winner ? 'win' : result.reason === 'abort' ? 'off' : 'draw';
  return (
    <li>
      <div>
        <h2>{t('series.match', { number })}</h2>
        <p className="hint">
          {t('series.match.result', {
            outcome,
            name: getSeatName(t, result?.winner ? seats[result.winner] : null),
          })}
        </p>
      </div>
      <div>
        {SIDES.map((side) => (
          <p key={side} className="series-page__seat">
            <SideMark side={side} />
            <span className="visually-hidden">{t(`side.${side}`)}</span>
            <PlayerName seat={seats[side]} />
          </p>
        ))}
      </div>
      <Link href={getMatchPath(id)} className="button">
        {t('lobby.view')} <span className="visually-hidden">{t('series.match', { number })}</span>
      </Link>
    </li>
  );
}

/** Offers or accepts a new series, and opens it or the last match, whose result screen shows the offer. */
function PlayAgainButton({ id }: { id: string }): ReactElement {
  const t = useT();
  const [, navigate] = useLocation();
  const { run, busy, error } = useAction();
  async function requestRematch(): Promise<void> {
    const last = await callApi('POST /series/:id/rematch', { params: { id } });
    navigate(getMatchPath(last.rematch.next ?? last.id));
  }
  return (
    <>
      <button className="button button--primary" aria-disabled={busy} onClick={() => run(requestRematch)}>
        {t('series.playAgain')}
      </button>
      <ErrorMessage text={error} />
    </>
  );
}

function SeriesView({ series }: { series: Series }): ReactElement {
  const t = useT();
  const userId = useUser()?.id;
  const [resigning, setResigning] = useState(false);
  const { id, status, players, matches, tournament } = series;
  const url = useSharedUrl(getSeriesPath(id));
  const isPlayer = players.some(({ user }) => user.id === userId);
  const playing = isPlayer && status !== 'finished';
  const current = matches.find((match) => match.status !== 'finished')?.id;

  return (
    <>
      <section className="panel stack series-page__score">
        <SeriesScore series={series} />
        <p className="series-note">{formatSettings(t, series.settings).join(' · ')}</p>
        <SeriesBreak series={series} />
        {current && (
          <Link href={getMatchPath(current)} className="button button--primary">
            {t(playing ? 'series.toMatch' : 'lobby.watch')}
          </Link>
        )}
        {isPlayer && status === 'finished' && players.length === 2 && !tournament && (
          <PlayAgainButton id={id} />
        )}
        {tournament && (
          <Link href={getTournamentPath(tournament)} className="button">
            {t('series.toTournament')}
          </Link>
        )}
      </section>
      <ol className="panel series-page__matches">
        {matches.map((match, index) => (
          <SeriesMatchRow key={match.id} match={match} number={index + 1} />
        ))}
      </ol>
      <ShareLink url={url} label={t('series.link')} message={t('series.title')} />
      {playing && status === 'running' && (
        <button className="link-button" onClick={() => setResigning(true)}>
          {t('series.resign')}
        </button>
      )}
      {resigning && (
        <Confirm
          title={t('series.resign')}
          text={t('series.resign.warning')}
          onConfirm={() => callApi('POST /series/:id/resign', { params: { id } })}
          onClose={() => setResigning(false)}
        />
      )}
    </>
  );
}

export default function SeriesPage(): ReactElement {
  const t = useT();
  const { id = '' } = useParams<{ id: string }>();
  const query = useSeries(id);
  if (getErrorCode(query.error) === 'notFound') return <NotFoundPage />;
  return (
    <Page title={t('series.title')} narrow>
      {query.data ? <SeriesView series={query.data} /> : <QueryStatus query={query} />}
    </Page>
  );
}
