import type { TournamentStanding } from '@evr/protocol';
import type { ReactElement } from 'react';
import { useT } from '../../../base/i18n/useT.ts';
import { PlayerName } from '../../../shell/players/PlayerName.tsx';
import './entrants.css';

/** Lists the entrants before the first round. */
export function Entrants({ rows }: { rows: readonly TournamentStanding[] }): ReactElement {
  const t = useT();
  if (rows.length === 0) return <p className="entrants__none">{t('tournament.nobodyYet')}</p>;
  return (
    <ul className="entrants">
      {rows.map(({ user }) => (
        <li key={user.id}>
          <PlayerName seat={user} />
        </li>
      ))}
    </ul>
  );
}
