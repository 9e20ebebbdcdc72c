import { STYLES } from '@evr/bots/campaign';
import { getOpponent } from '@evr/game';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { OpponentPortrait } from './OpponentPortrait.tsx';
import { getCampaignPath, getOpponentName } from './opponents.ts';
import { findNextChallenge, useCampaign } from './campaign-progress.ts';

export function NextOpponentCard(): ReactElement {
  const t = useT();
  const campaign = useCampaign();
  if (!campaign) return <div className="next-opponent" />;
  const { side, style } = findNextChallenge(campaign);
  const botSide = getOpponent(side);
  const ladderPosition = { place: STYLES.indexOf(style) + 1, count: STYLES.length };
  return (
    <Link href={getCampaignPath(side, style)} className="next-opponent" data-side={botSide}>
      <OpponentPortrait botSide={botSide} style={style} />
      <span>
        <span className="hint">{t('home.nextOpponent', ladderPosition)}</span>{' '}
        <strong>{getOpponentName(t, botSide, style)}</strong>{' '}
        <span className="next-opponent__style">{t(`style.${style}`)}</span>
      </span>
      <Icon name="play" />
    </Link>
  );
}
