import type { LobbyRow } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useUser } from '../../api/index.ts';
import { getMatchPath } from '../../base/browser/urls.ts';
import { useT } from '../../base/i18n/useT.ts';
import { listPlayers, LobbyList, usePagedRows, type LobbyItem } from '../../features/lobby/index.ts';

export function RunningMatches({ matches }: { matches: readonly LobbyRow[] }): ReactElement {
  const t = useT();
  const user = useUser();
  const { rows, showMore } = usePagedRows('running', matches);

  function toItem(match: LobbyRow): LobbyItem {
    const players = listPlayers(match);
    const isOwn = players.some(({ seat }) => seat.id === user?.id);
    return {
      ...match,
      players,
      renderControl: (describedBy) => (
        <Link href={getMatchPath(match.id)} className="button" aria-describedby={describedBy}>
          {t(isOwn ? 'lobby.resume' : 'lobby.watch')}
        </Link>
      ),
    };
  }

  return <LobbyList title={t('lobby.running')} items={rows.map(toItem)} onShowMore={showMore} />;
}
