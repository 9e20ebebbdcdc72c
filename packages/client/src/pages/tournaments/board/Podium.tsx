import type { Tournament } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { Medal } from '../../../features/tournaments/index.ts';
import { NameLink } from '../../../shell/players/NameLink.tsx';
import './podium.css';

export function Podium({ tournament }: { tournament: Tournament }): ReactElement {
  const t = useT();
  const best = tournament.standings.flatMap(({ place, user, points }) =>
    place ? { rank: place, user, points } : [],
  );
  if (best.length === 0) return <p className="hint">{t('tournament.podium.empty')}</p>;
  return (
    <ol className="podium" aria-label={t('tournament.podium')}>
      {best.map(({ rank, user, points }) => (
        <li key={user.id} data-rank={rank}>
          {rank === 1 && <Icon name="trophy" />}
          <NameLink className="podium__name" seat={user} />
          <div className="podium__step">
            <Medal rank={rank} />
            {tournament.format !== 'knockout' && <span>{t('tournament.points', { points })}</span>}
          </div>
        </li>
      ))}
    </ol>
  );
}
