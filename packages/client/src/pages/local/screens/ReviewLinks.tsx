import { getOpponent } from '@evr/game';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useT } from '../../../base/i18n/useT.ts';
import { getDeviceReplayPath, type LocalMatch } from '../../../features/device-matches/index.ts';

/** Links to the replay of a finished match, from the player's perspective. */
export function ReviewLinks({ match: { id, bot } }: { match: LocalMatch }): ReactElement {
  const t = useT();
  const path = `${getDeviceReplayPath(id)}?as=${bot ? getOpponent(bot.side) : 'open'}`;
  return (
    <div className="actions">
      <Link className="button" href={path}>
        {t('local.replay')}
      </Link>
      <Link className="button" href={`${path}&coach`}>
        {t('local.coach')}
      </Link>
    </div>
  );
}
