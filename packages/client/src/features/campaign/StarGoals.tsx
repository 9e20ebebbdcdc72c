import type { Style } from '@evr/bots/campaign';
import type { ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { STARS, type Star } from './campaign-progress.ts';
import { StarMark } from './Stars.tsx';
import { MAX_POINTS_CONCEDED } from './earned-stars.ts';

/** Lists the condition of each star for `style`, and marks those in `earned`. */
export function StarGoals({ style, earned }: { style: Style; earned: readonly Star[] }): ReactElement {
  const t = useT();
  const goals: Record<Star, string> = {
    win: t('campaign.star.win'),
    margin: t('campaign.star.margin', { points: MAX_POINTS_CONCEDED }),
    feat: t(`campaign.${style}.feat`),
  };
  return (
    <ul className="star-goals">
      {STARS.map((star) => (
        <li key={star} data-earned={earned.includes(star) || undefined}>
          <StarMark earned={earned.includes(star)} />
          <span>
            {goals[star]}{' '}
            {earned.includes(star) && <span className="visually-hidden">{t('campaign.star.earned')}</span>}
          </span>
        </li>
      ))}
    </ul>
  );
}
