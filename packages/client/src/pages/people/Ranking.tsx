import type { Leaderboard } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { removeDuplicates, useUser } from '../../api/index.ts';
import { useT } from '../../base/i18n/useT.ts';
import { Medal } from '../../features/tournaments/index.ts';
import { getProfilePath } from '../../shell/players/paths.ts';
import { Avatar } from './Avatar.tsx';
import './ranking.css';

type Ranked = Leaderboard['players'][number];

interface RowProps {
  player: Ranked;
  rank: number;
  isProvisional?: boolean;
}

function Row({ player: { id, name, rating, ratedMatches }, rank, isProvisional }: RowProps): ReactElement {
  const isOwn = useUser()?.id === id;
  return (
    <tr aria-current={isOwn} data-rank={!isProvisional && rank <= 3 ? rank : undefined}>
      <td>
        <Medal rank={rank} plain={isProvisional} />
      </td>
      <th scope="row">
        <Link href={getProfilePath(name)}>
          <Avatar name={name} accountId={id} rowIndex={rank - 1} />
          <bdi>{name}</bdi>
        </Link>
      </th>
      <td className="hint">{ratedMatches}</td>
      <td className="leaderboard__rating">{isProvisional ? `${rating}?` : rating}</td>
    </tr>
  );
}

/** The table of the leaderboard or of the bots' ladder. */
export function Ranking({ pages }: { pages: Leaderboard[] }): ReactElement {
  const t = useT();
  const listPlayers = (field: 'players' | 'provisional'): Ranked[] =>
    removeDuplicates(
      pages.flatMap((page) => page[field]),
      ({ id }) => id,
    );
  const players = listPlayers('players');
  const provisional = listPlayers('provisional');
  return (
    <table className="leaderboard">
      <thead>
        <tr>
          {['place', 'player', 'matches', 'rating'].map((column) => (
            <th key={column} scope="col">
              {t(`leaderboard.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((player, index) => (
          <Row key={player.id} player={player} rank={index + 1} />
        ))}
      </tbody>
      {provisional.length > 0 && (
        <tbody className="leaderboard__provisional">
          <tr>
            <th scope="rowgroup" colSpan={4}>
              {t('leaderboard.provisional')}
            </th>
          </tr>
          {provisional.map((player, index) => (
            <Row key={player.id} player={player} rank={players.length + index + 1} isProvisional />
          ))}
        </tbody>
      )}
    </table>
  );
}

export const isRankingEmpty = ({ players, provisional }: Leaderboard): boolean =>
  players.length + provisional.length === 0;
