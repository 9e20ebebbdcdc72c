import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { useT } from '../../../base/i18n/useT.ts';
import {
  createMatch,
  getDeviceMatchPath,
  SETUP_PATH,
  type LocalMatch,
} from '../../../features/device-matches/index.ts';
import { CampaignEnding } from './CampaignEnding.tsx';
import { ReviewLinks } from './ReviewLinks.tsx';

export function Ending({ match }: { match: LocalMatch }): ReactElement {
  const t = useT();
  const [, navigate] = useLocation();
  const { bot, setup } = match;
  const playAgain = (): void => navigate(getDeviceMatchPath(createMatch(setup)), { replace: true });
  return (
    <div className="local-stack">
      {bot?.style ? (
        <CampaignEnding match={match} botSide={bot.side} style={bot.style} onPlayAgain={playAgain} />
      ) : (
        <div className="actions">
          <button className="button button--primary" onClick={playAgain}>
            {t('local.again')}
          </button>
          <Link href={SETUP_PATH} className="button">
            {t('local.new')}
          </Link>
        </div>
      )}
      <ReviewLinks match={match} />
    </div>
  );
}
