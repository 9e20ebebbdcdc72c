import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useUser } from '../../../api/index.ts';
import { Icon } from '../../../base/art/Icon.tsx';
import { downloadFile } from '../../../base/browser/download.ts';
import { useT } from '../../../base/i18n/useT.ts';
import {
  createSeasonCsv,
  getCopyPath,
  getSeasonPath,
  getTournamentPath,
  NEW_TOURNAMENT_PATH,
  numberSeasonNamesakes,
} from '../../../features/tournaments/index.ts';
import { Page } from '../../../shell/layout/Page.tsx';
import { Unavailable } from '../event/Unavailable.tsx';
import { Namesakes } from './Namesakes.tsx';
import { SeasonSettings } from './SeasonSettings.tsx';
import { SeasonStandings } from './SeasonStandings.tsx';
import { useSeason } from './useSeason.ts';
import '../tournament.css';

export default function SeasonPage(): ReactElement {
  const t = useT();
  const user = useUser();
  const { season, failureReason } = useSeason();
  const [isEditing, setEditing] = useState(false);
  if (!season) return <Unavailable failureReason={failureReason} />;

  const { id, name, finished, bestCount, tournaments } = season;
  const numberedSeason = numberSeasonNamesakes(season);
  const latestId = tournaments.at(-1)?.id;
  return (
    <Page title={name} ownHeading>
      <header className="tournament-head">
        <p className="tournament-progress">{t(finished ? 'season.finished' : 'season.title')}</p>
        <h1 className="page__title">
          <bdi>{name}</bdi>
        </h1>
        <p className="hint">{t('season.counting', { count: bestCount ?? 0 })}</p>
      </header>
      <div className="tournament-columns">
        <div>
          {season.organising && !finished && (
            <Link
              href={latestId ? getCopyPath(latestId) : `${NEW_TOURNAMENT_PATH}?season=${id}`}
              className="button button--primary button--large"
            >
              <Icon name="plus" />
              {t('season.next')}
            </Link>
          )}
          <section className="panel stack">
            <h2>{t('tournament.standings')}</h2>
            <SeasonStandings season={numberedSeason} />
            {season.organising && <Namesakes season={season} />}
          </section>
        </div>
        <div>
          <div className="actions tournament-tools">
            <Link href={`${getSeasonPath(id)}/screen`} className="button">
              <Icon name="screen" />
              {t('tournament.bigScreen')}
            </Link>
            <button
              className="button"
              onClick={() => downloadFile(`${name}.csv`, createSeasonCsv(t, numberedSeason), 'text/csv')}
            >
              <Icon name="download" />
              {t('tournament.csv.standings')}
            </button>
            {(user?.id === season.organiser.id || user?.moderator) && (
              <button className="button" onClick={() => setEditing(true)}>
                <Icon name="settings" />
                {t('season.settings')}
              </button>
            )}
          </div>
          {tournaments.length > 0 && (
            <section className="panel stack">
              <h2>{t('season.evenings')}</h2>
              <ul className="season-evenings">
                {tournaments.map((evening, index) => (
                  <li key={index}>
                    {evening.id ? (
                      <Link href={getTournamentPath(evening.id)}>
                        <bdi>{evening.name}</bdi>
                      </Link>
                    ) : (
                      t('tournament.trophy.private')
                    )}
                    <p className="hint">
                      {t('season.evening', { at: new Date(evening.at), status: evening.status })}
                    </p>
                  </li>
                ))}
              </ul>
            </section>
          )}
        </div>
      </div>
      {isEditing && <SeasonSettings season={season} onClose={() => setEditing(false)} />}
    </Page>
  );
}
