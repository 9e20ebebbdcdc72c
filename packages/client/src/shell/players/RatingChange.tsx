import type { Side } from '@evr/game';
import type { MatchFacts } from '@evr/protocol';
import type { ReactElement, ReactNode } from 'react';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import './player.css';

export function RatingDelta({ points }: { points: number }): ReactElement {
  const text = new Intl.NumberFormat(useLanguage(), { signDisplay: 'always' }).format(points);
  return (
    <span className="player-gain" data-sign={Math.sign(points)}>
      {text}
    </span>
  );
}

/** Shows the rating change of the viewer's seat, or of both seats for a spectator. */
export function RatingChange({
  match,
}: {
  match: Pick<MatchFacts, 'ratings' | 'seats'> & { you: Side | null };
}): ReactNode {
  const t = useT();
  const { ratings, seats, you } = match;
  if (!ratings) return null;
  return (you ? [you] : (['empire', 'rebels'] as const)).map((side) => {
    const { before, after, provisional } = ratings[side];
    return (
      <p key={side} className="rating-change">
        <bdi>
          {you ? t(provisional ? 'profile.yourRating.provisional' : 'profile.yourRating') : seats[side]?.name}
        </bdi>{' '}
        <strong>{after}</strong> <RatingDelta points={after - before} />
      </p>
    );
  });
}
