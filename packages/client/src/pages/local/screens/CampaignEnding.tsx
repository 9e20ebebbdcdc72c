import { STYLES, type Style } from '@evr/bots/campaign';
import { getOpponent, type Side } from '@evr/game';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useT } from '../../../base/i18n/useT.ts';
import {
  getCampaignPath,
  getOpponentId,
  OpponentPortrait,
  StarGoals,
  useCampaign,
} from '../../../features/campaign/index.ts';
import { getMatchStars, type LocalMatch } from '../../../features/device-matches/index.ts';

interface CampaignEndingProps {
  match: LocalMatch;
  botSide: Side;
  style: Style;
  onPlayAgain: () => void;
}

/** Shows the opponent's quote and the stars after a win, and the lesson after a loss. */
export function CampaignEnding({ match, botSide, style, onPlayAgain }: CampaignEndingProps): ReactElement {
  const t = useT();
  const side = getOpponent(botSide);
  const won = match.state.result?.winner === side;
  const earned = getMatchStars(match);
  const previousStars = useCampaign()?.getStars(side, style) ?? [];
  const nextStyle = STYLES[STYLES.indexOf(style) + 1];
  const hasEarnedStars = earned.length > 0;
  return (
    <>
      <div className="local-last-word">
        <OpponentPortrait botSide={botSide} style={style} />
        {won ? (
          <q>{t(`campaign.${getOpponentId(botSide, style)}.beaten`)}</q>
        ) : (
          <p>{t(`campaign.${style}.lesson`)}</p>
        )}
      </div>
      {hasEarnedStars && <StarGoals style={style} earned={[...earned, ...previousStars]} />}
      {won && !hasEarnedStars && (
        <p className="hint">{t(match.standIn ? 'local.standIn.noStars' : 'practice.noStars')}</p>
      )}
      <div className="actions">
        {hasEarnedStars && (
          <Link href={getCampaignPath(side, nextStyle)} className="button button--primary">
            {t(nextStyle ? 'campaign.next' : 'campaign.toLadder')}
          </Link>
        )}
        <button className={`button ${hasEarnedStars ? '' : 'button--primary'}`} onClick={onPlayAgain}>
          {t('local.again')}
        </button>
        {!hasEarnedStars && (
          <Link href={getCampaignPath(side, style)} className="button">
            {t('campaign.toLadder')}
          </Link>
        )}
      </div>
    </>
  );
}
