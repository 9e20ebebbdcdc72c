import type { ReactElement } from 'react';
import { createStar } from '../../base/art/geometry.ts';
import { useT } from '../../base/i18n/useT.ts';
import { STARS, type Star } from './campaign-progress.ts';
import './campaign.css';

export function StarMark({ earned }: { earned: boolean }): ReactElement {
  return (
    <svg className="star" data-earned={earned || undefined} viewBox="-12 -13 24 24" aria-hidden="true">
      <path d={createStar(10, 11, 5.2)} />
    </svg>
  );
}

export function Stars({ earned }: { earned: readonly Star[] }): ReactElement {
  const t = useT();
  return (
    <span className="stars" role="img" aria-label={t('opponent.stars', { count: earned.length })}>
      {STARS.map((item, index) => (
        <StarMark key={item} earned={index < earned.length} />
      ))}
    </span>
  );
}
