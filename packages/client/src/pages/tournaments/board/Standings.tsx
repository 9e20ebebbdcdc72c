import type { Tournament, TournamentStanding } from '@evr/protocol';
import type { ReactElement } from 'react';
import { useLanguage, useT } from '../../../base/i18n/useT.ts';
import { formatPoints, Medal } from '../../../features/tournaments/index.ts';
import { PlayerName } from '../../../shell/players/PlayerName.tsx';
import { useUser } from '../../../api/index.ts';
import './standings.css';

interface StandingsProps {
  tournament: Tournament;
  /** The rows to show. Defaults to all standings. */
  rows?: readonly TournamentStanding[];
  /** Leaves out the tie-breaks. */
  isForAudience?: boolean;
}

const TIE_BREAKS = {
  swiss: ['buchholz', 'sonnebornBerger'],
  roundRobin: ['sonnebornBerger'],
  knockout: [],
} as const;

export function Standings({
  tournament,
  rows = tournament.standings,
  isForAudience,
}: StandingsProps): ReactElement {
  const t = useT();
  const language = useLanguage();
  const userId = useUser()?.id;
  const tieBreaks = isForAudience ? [] : TIE_BREAKS[tournament.format];
  return (
    <table className="standings" aria-label={t('tournament.standings')}>
      <thead>
        <tr>
          <th scope="col">{t('tournament.column.rank')}</th>
          <th scope="col">{t('tournament.column.player')}</th>
          <th scope="col">{t('tournament.column.points')}</th>
          {tieBreaks.map((column) => (
            <th key={column} scope="col">
              <abbr title={t(`tournament.column.${column}`)}>{t(`tournament.short.${column}`)}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.user.id} aria-current={row.user.id === userId}>
            <td>
              <Medal rank={row.rank} plain={row.place !== row.rank} />
            </td>
            <th scope="row">
              <div className="standings__player">
                <PlayerName seat={row.user} />
                {row.status !== 'active' && (
                  <span className="tag">{t(`tournament.entrant.${row.status}`)}</span>
                )}
              </div>
            </th>
            <td className="standings__points">{formatPoints(row.points)}</td>
            {tieBreaks.map((column) => (
              <td key={column} className="standings__tie-break">
                {row[column].toLocaleString(language)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
