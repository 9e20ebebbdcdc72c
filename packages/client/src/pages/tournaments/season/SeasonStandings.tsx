import type { Season, SeasonStanding } from '@evr/protocol';
import type { ReactElement } from 'react';
import { useUser } from '../../../api/index.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { formatPoints, Medal } from '../../../features/tournaments/index.ts';
import { PlayerName } from '../../../shell/players/PlayerName.tsx';
import '../board/standings.css';
import './season.css';

/** A result that does not count is in parentheses. On a phone the table scrolls sideways. */
export function SeasonStandings({
  season,
  rows = season.standings,
}: {
  season: Season;
  rows?: readonly SeasonStanding[];
}): ReactElement {
  const t = useT();
  const userId = useUser()?.id;
  const evenings = season.tournaments.filter(({ status }) => status === 'finished');
  if (evenings.length === 0) return <p className="hint">{t('season.empty')}</p>;
  return (
    <div className="season-standings" role="region" aria-label={t('season.table')} tabIndex={0}>
      <table className="standings">
        <thead>
          <tr>
            <th scope="col">{t('tournament.column.rank')}</th>
            <th scope="col">{t('tournament.column.player')}</th>
            <th scope="col">{t('tournament.column.points')}</th>
            {evenings.map(({ at }, index) => (
              <th key={index} scope="col">
                {t('season.column.date', { at: new Date(at) })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ rank, place, user, points, results }) => (
            <tr key={user.id} aria-current={user.id === userId}>
              <td>
                <Medal rank={rank} plain={place !== rank} />
              </td>
              <th scope="row">
                <div className="standings__player">
                  <PlayerName seat={user} />
                </div>
              </th>
              <td className="standings__points">{formatPoints(points)}</td>
              {results.map((result, index) => (
                <td key={index} className="standings__tie-break">
                  {!result
                    ? '–'
                    : result.counted
                      ? formatPoints(result.points)
                      : `(${formatPoints(result.points)})`}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
