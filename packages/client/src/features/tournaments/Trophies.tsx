import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApiQuery } from '../../api/index.ts';
import { useT } from '../../base/i18n/useT.ts';
import { Medal } from './Medal.tsx';
import { getSeasonPath, getTournamentPath } from './paths.ts';
import './trophies.css';

/** The profile panel of an account's top-three results. Renders nothing if there are none. */
export function Trophies({ userId }: { userId: string }): ReactNode {
  const t = useT();
  const { data } = useApiQuery('GET /trophies/:userId', { params: { userId } });
  if (!data?.trophies.length) return null;
  return (
    <section className="panel stack">
      <h2>{t('tournament.trophies')}</h2>
      <ul className="trophies">
        {data.trophies.map(({ place, entrants, at, name, tournament, season }, index) => (
          <li key={index}>
            <Medal rank={place} />
            <div>
              {name !== null ? (
                <Link href={season ? getSeasonPath(season) : getTournamentPath(tournament ?? '')}>
                  <bdi>{name}</bdi>
                </Link>
              ) : (
                t(season === null ? 'season.trophy.private' : 'tournament.trophy.private')
              )}
              <p className="hint">{t('tournament.trophy.facts', { place, entrants, at: new Date(at) })}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
