import { STYLES, type Style } from '@evr/bots/campaign';
import { getOpponent, type Side } from '@evr/game';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import {
  getCampaignPath,
  getOpponentName,
  OpponentPortrait,
  StarMark,
  STARS,
  Stars,
  type Campaign,
} from '../../features/campaign/index.ts';

interface LadderProps {
  campaign: Campaign;
  side: Side;
  selectedStyle: Style;
}

export function Ladder({ campaign, side, selectedStyle }: LadderProps): ReactElement {
  const t = useT();
  const botSide = getOpponent(side);
  return (
    <nav className="ladder" aria-labelledby="ladder-title">
      <div className="ladder__head">
        <h2 id="ladder-title">{t('campaign.ladder')}</h2>
        <p>
          <StarMark earned />
          {t('campaign.total', { count: campaign.countStars(side), most: STARS.length * STYLES.length })}
        </p>
      </div>
      <ol>
        {STYLES.map((style) => (
          <li key={style}>
            <Link
              href={getCampaignPath(side, style)}
              replace
              aria-current={style === selectedStyle || undefined}
              data-locked={!campaign.isUnlocked(side, style) || undefined}
            >
              <OpponentPortrait botSide={botSide} style={style} />
              <span className="ladder__name">{getOpponentName(t, botSide, style)}</span>
              {campaign.isUnlocked(side, style) ? (
                <Stars earned={campaign.getStars(side, style)} />
              ) : (
                <span className="stars" role="img" aria-label={t('campaign.lockedMark')}>
                  <Icon name="lock" />
                </span>
              )}
            </Link>
          </li>
        ))}
      </ol>
    </nav>
  );
}
