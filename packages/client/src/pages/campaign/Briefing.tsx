import { getBaseLevel, STYLES, type Style } from '@evr/bots/campaign';
import { DEFAULT_OPTIONS, getOpponent, type Side } from '@evr/game';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { useStore } from '../../base/browser/store.ts';
import { useT } from '../../base/i18n/useT.ts';
import {
  getOpponentId,
  getOpponentName,
  OpponentPortrait,
  StarGoals,
  type Campaign,
} from '../../features/campaign/index.ts';
import {
  compareNewestFirst,
  createMatch,
  getDeviceMatchPath,
  isInProgress,
  savedMatches,
} from '../../features/device-matches/index.ts';

interface BriefingProps {
  campaign: Campaign;
  /** The player's side. */
  side: Side;
  style: Style;
}

function PlayButtons({ campaign, side, style }: BriefingProps): ReactElement {
  const t = useT();
  const [, navigate] = useLocation();
  const botSide = getOpponent(side);
  const [unfinished] = [...useStore(savedMatches).matches.values()]
    .filter((match) => match.bot?.style === style && match.bot.side === botSide && isInProgress(match))
    .sort(compareNewestFirst);
  const setup = { level: getBaseLevel(style), style, side, options: DEFAULT_OPTIONS };
  const handleStart = (): void => navigate(getDeviceMatchPath(createMatch(setup)));
  const next = campaign.findNextOpponent(side);

  if (next && !campaign.isUnlocked(side, style)) {
    return (
      <p className="briefing__locked">
        <Icon name="lock" />
        {t('campaign.locked', {
          name: getOpponentName(t, botSide, STYLES[STYLES.indexOf(style) - 1] ?? next),
        })}
      </p>
    );
  }
  return (
    <div className="actions">
      {unfinished && (
        <Link href={getDeviceMatchPath(unfinished.id)} className="button button--primary button--large">
          {t('local.resume')}
        </Link>
      )}
      <button className={`button button--large ${unfinished ? '' : 'button--primary'}`} onClick={handleStart}>
        {unfinished ? t('local.new') : t('local.start')}
      </button>
    </div>
  );
}

/** Shows an opponent's portrait, lesson and star conditions. */
export function Briefing(props: BriefingProps): ReactElement {
  const t = useT();
  const { campaign, side, style } = props;
  const botSide = getOpponent(side);
  const ladderPosition = { place: STYLES.indexOf(style) + 1, count: STYLES.length };
  return (
    <section className="panel briefing" data-side={botSide} aria-labelledby="briefing-name">
      <div className="briefing__who">
        <OpponentPortrait botSide={botSide} style={style} />
        <div>
          <p className="hint">{t('campaign.place', ladderPosition)}</p>
          <h2 id="briefing-name">{getOpponentName(t, botSide, style)}</h2>
          <p className="briefing__style">{t(`style.${style}`)}</p>
        </div>
      </div>
      <q>{t(`campaign.${getOpponentId(botSide, style)}.greeting`)}</q>
      <p className="briefing__lesson">
        <b>{t('campaign.lesson')}</b> {t(`campaign.${style}.lesson`)}
      </p>
      <PlayButtons {...props} />
      <StarGoals style={style} earned={campaign.getStars(side, style)} />
    </section>
  );
}
