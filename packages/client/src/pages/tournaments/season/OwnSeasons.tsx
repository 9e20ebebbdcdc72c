import type { ReactNode } from 'react';
import { useApiQuery } from '../../../api/index.ts';
import { LinkCard } from '../../../base/design/LinkCard.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { getSeasonPath } from '../../../features/tournaments/index.ts';

/** The seasons that the user organises or has played in. Renders nothing if there are none. */
export function OwnSeasons(): ReactNode {
  const t = useT();
  const { data } = useApiQuery('GET /me/seasons');
  if (!data?.seasons.length) return null;
  return (
    <section className="stack tournament-list">
      <h2>{t('season.own')}</h2>
      <ul className="tournament-rows">
        {data.seasons.map(({ id, name, finished }) => (
          <li key={id}>
            <LinkCard href={getSeasonPath(id)} icon="flag" title={name} isActive={!finished}>
              {finished && t('tournament.status.finished')}
            </LinkCard>
          </li>
        ))}
      </ul>
    </section>
  );
}
