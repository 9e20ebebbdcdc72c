import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../../base/art/Icon.tsx';
import { StarField } from '../../../base/art/StarField.tsx';
import { useWakeLock } from '../../../base/browser/useWakeLock.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { getSeasonPath, numberSeasonNamesakes } from '../../../features/tournaments/index.ts';
import { useTitle } from '../../../shell/layout/useTitle.ts';
import { Unavailable } from '../event/Unavailable.tsx';
import { useRotatingPage } from '../screen/useRotatingPage.ts';
import { SeasonStandings } from './SeasonStandings.tsx';
import { useSeason } from './useSeason.ts';
import '../screen/big-screen.css';

const ROWS_SHOWN = 10;

/** The season's standings for a projector. */
export default function SeasonScreenPage(): ReactElement {
  const t = useT();
  const { season, failureReason } = useSeason();
  const rows = useRotatingPage(season ? numberSeasonNamesakes(season).standings : [], ROWS_SHOWN);
  const isWakeLockRefused = useWakeLock(true);
  useTitle(season?.name);
  if (!season) return <Unavailable failureReason={failureReason} />;
  return (
    <main className="big-screen">
      <StarField />
      <header className="big-screen__head">
        <Link
          href={getSeasonPath(season.id)}
          className="button button--quiet button--icon"
          aria-label={t('season.back')}
        >
          <Icon name="back" />
        </Link>
        <div className="big-screen__title">
          <h1>
            <bdi>{season.name}</bdi>
          </h1>
          <p>{t('season.counting', { count: season.bestCount ?? 0 })}</p>
          {isWakeLockRefused && <p role="status">{t('app.wakeLockRefused')}</p>}
        </div>
        {season.finished && <p className="tournament-progress">{t('season.finished')}</p>}
      </header>
      <SeasonStandings season={season} rows={rows} />
    </main>
  );
}
